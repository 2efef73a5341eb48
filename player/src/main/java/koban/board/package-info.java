/** The board: a scene, a camera, and the one renderer that paints the first through the second. */
@NullMarked
package koban.board;

import org.jspecify.annotations.NullMarked;
