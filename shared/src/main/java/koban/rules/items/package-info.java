/** The item catalogue, and what carrying items adds up to. */
@NullMarked
package koban.rules.items;

import org.jspecify.annotations.NullMarked;
