/** Playing the unsaved map inside the editor's window. */
@NullMarked
package koban.editor.playtest;

import org.jspecify.annotations.NullMarked;
