/** The commands that draw, select, arrange and change the view. */
@NullMarked
package koban.editor.actions;

import org.jspecify.annotations.NullMarked;
