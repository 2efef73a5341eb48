/** The drawing and selection tools: tiles and keys in, a candidate map out. */
@NullMarked
package koban.editor.tools;

import org.jspecify.annotations.NullMarked;
