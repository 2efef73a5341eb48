/** The editor's board: what it shows, and how the mouse works the tools on it. */
@NullMarked
package koban.editor.canvas;

import org.jspecify.annotations.NullMarked;
