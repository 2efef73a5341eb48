/** Chests: what they offer, what they hold, and the hunt for map pieces. */
@NullMarked
package koban.rules.chest;

import org.jspecify.annotations.NullMarked;
