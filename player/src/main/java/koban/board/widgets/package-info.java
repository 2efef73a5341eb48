/** The few controls and helpers that every window shares. */
@NullMarked
package koban.board.widgets;

import org.jspecify.annotations.NullMarked;
