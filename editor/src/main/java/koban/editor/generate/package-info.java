/** File > Generate: the map generator, with a preview. */
@NullMarked
package koban.editor.generate;

import org.jspecify.annotations.NullMarked;
