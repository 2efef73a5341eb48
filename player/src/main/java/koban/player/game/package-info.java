/** The game panel, which the player's window and the editor's playtest both embed. */
@NullMarked
package koban.player.game;

import org.jspecify.annotations.NullMarked;
