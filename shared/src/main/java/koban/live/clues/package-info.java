/** True and ever more specific clues about a tile. */
@NullMarked
package koban.live.clues;

import org.jspecify.annotations.NullMarked;
