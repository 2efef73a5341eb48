/** The immutable map and its parts. */
@NullMarked
package koban.map;

import org.jspecify.annotations.NullMarked;
