/** Copies of unsaved work, offered back after the editor was killed. */
@NullMarked
package koban.editor.recovery;

import org.jspecify.annotations.NullMarked;
