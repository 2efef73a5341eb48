/** Where Koban keeps its files, and how it writes them so that nothing is lost. */
@NullMarked
package koban.store;

import org.jspecify.annotations.NullMarked;
