/** Tells the designer, while they paint, whether the map can be won and how hard it is. */
@NullMarked
package koban.editor.balance;

import org.jspecify.annotations.NullMarked;
