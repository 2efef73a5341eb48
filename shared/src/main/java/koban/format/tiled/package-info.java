/** Maps of the Tiled editor: TMX and JSON in, TMX out. */
@NullMarked
package koban.format.tiled;

import org.jspecify.annotations.NullMarked;
