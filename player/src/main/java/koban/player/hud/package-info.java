/** What stands beside the board: bars, direction buttons, the torn map, items, the log and the result. */
@NullMarked
package koban.player.hud;

import org.jspecify.annotations.NullMarked;
