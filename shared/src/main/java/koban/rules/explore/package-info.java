/** What walking teaches: the tiles seen and visited, and their warmth. */
@NullMarked
package koban.rules.explore;

import org.jspecify.annotations.NullMarked;
