/** The live hunt's windows: one for the stream to capture, and one for the streamer alone. */
@NullMarked
package koban.stream;

import org.jspecify.annotations.NullMarked;
