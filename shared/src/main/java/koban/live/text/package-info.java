/** Text from maps and viewers, made fit for a line of chat. */
@NullMarked
package koban.live.text;

import org.jspecify.annotations.NullMarked;
