/** Draws the layers of a Tiled map into one picture, as Tiled's own rasterizer does. It needs no display. */
@NullMarked
package koban.editor.scenery;

import org.jspecify.annotations.NullMarked;
