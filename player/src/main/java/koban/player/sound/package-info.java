/** The sounds that the game makes for itself. */
@NullMarked
package koban.player.sound;

import org.jspecify.annotations.NullMarked;
