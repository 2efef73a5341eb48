/** Where the treasure can still be, by what a player knows. The bots, the hints and the board's shading share it. */
@NullMarked
package koban.analysis.deduction;

import org.jspecify.annotations.NullMarked;
