/** The Edit, Tools, View and Map menus, with their dialogs. */
@NullMarked
package koban.editor.actions;

import org.jspecify.annotations.NullMarked;
