/** The editor's window, put together from its parts. */
@NullMarked
package koban.editor;

import org.jspecify.annotations.NullMarked;
