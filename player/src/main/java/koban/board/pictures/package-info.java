/** A designer's own pictures: read within limits, off the event thread, and again when they change. */
@NullMarked
package koban.board.pictures;

import org.jspecify.annotations.NullMarked;
