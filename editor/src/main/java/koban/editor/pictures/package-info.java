/** Brings a designer's pictures into a map: by a drop or a menu, as a tile sheet, or as a backdrop. */
@NullMarked
package koban.editor.pictures;

import org.jspecify.annotations.NullMarked;
