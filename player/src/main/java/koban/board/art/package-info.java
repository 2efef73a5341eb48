/** Every picture in Koban, drawn as vectors in one inked style. */
@NullMarked
package koban.board.art;

import org.jspecify.annotations.NullMarked;
