/** Campaigns: the chain of maps that {@code next} makes, and the one file that carries it. */
@NullMarked
package koban.format.pack;

import org.jspecify.annotations.NullMarked;
