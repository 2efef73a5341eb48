/** The scenes over the board: chests, the dice, the fight, the reward and the pause. */
@NullMarked
package koban.player.scenes;

import org.jspecify.annotations.NullMarked;
