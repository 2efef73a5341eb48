/** Positions, steps and rectangles on a square grid. */
@NullMarked
package koban.geometry;

import org.jspecify.annotations.NullMarked;
