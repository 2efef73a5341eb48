/** Tile costs as a spreadsheet's table: CSV, TSV and pasted cells. */
@NullMarked
package koban.format.csv;

import org.jspecify.annotations.NullMarked;
