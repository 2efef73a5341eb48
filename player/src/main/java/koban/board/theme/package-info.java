/** The look of every window: themes, named colours and toolbar icons. */
@NullMarked
package koban.board.theme;

import org.jspecify.annotations.NullMarked;
