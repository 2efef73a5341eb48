/** The picture that a stream shows of a live hunt, drawn from what viewers may know. */
@NullMarked
package koban.stream.picture;

import org.jspecify.annotations.NullMarked;
