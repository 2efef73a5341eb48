/** The Edit, Tools, View and Map menus, with their dialogs. */
@NullMarked
package koban.editor.menus;

import org.jspecify.annotations.NullMarked;
