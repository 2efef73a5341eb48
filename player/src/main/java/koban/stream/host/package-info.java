/** Runs live hunts in real time, between a chat and whatever shows them, and keeps the viewers' stats. */
@NullMarked
package koban.stream.host;

import org.jspecify.annotations.NullMarked;
