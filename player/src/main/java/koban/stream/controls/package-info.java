/** The streamer's controls, chat box and connection form. */
@NullMarked
package koban.stream.controls;

import org.jspecify.annotations.NullMarked;
