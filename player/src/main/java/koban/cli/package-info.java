/** What every command shares: dispatch, streams, JSON lines and exit codes. */
@NullMarked
package koban.cli;

import org.jspecify.annotations.NullMarked;
