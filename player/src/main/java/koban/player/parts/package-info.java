/** The controls, pictures and words that the player's screens share. */
@NullMarked
package koban.player.parts;

import org.jspecify.annotations.NullMarked;
