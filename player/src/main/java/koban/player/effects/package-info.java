/** Animation, which follows the game and never holds it up. */
@NullMarked
package koban.player.effects;

import org.jspecify.annotations.NullMarked;
