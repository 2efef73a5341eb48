/** What every command shares: dispatch, streams, JSON lines, exit codes, and the game's prose. */
@NullMarked
package koban.console;

import org.jspecify.annotations.NullMarked;
