/** The item catalogue, and what carrying items adds up to. */
@NullMarked
package koban.content;

import org.jspecify.annotations.NullMarked;
