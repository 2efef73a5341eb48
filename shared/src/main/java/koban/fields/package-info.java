/** How a value of a map is declared. */
@NullMarked
package koban.fields;

import org.jspecify.annotations.NullMarked;
