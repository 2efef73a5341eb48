/** The editor's commands and the ways to reach them: menus, keys, search. */
@NullMarked
package koban.editor.commands;

import org.jspecify.annotations.NullMarked;
