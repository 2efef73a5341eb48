/** The player's window, which leads from the library to a game and on through a campaign. */
@NullMarked
package koban.player;

import org.jspecify.annotations.NullMarked;
