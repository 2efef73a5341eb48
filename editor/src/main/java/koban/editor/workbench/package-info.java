/** What the editor's window offers to the parts that plug into it. */
@NullMarked
package koban.editor.workbench;

import org.jspecify.annotations.NullMarked;
