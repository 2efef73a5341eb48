/** True and ever more specific riddles about a tile. */
@NullMarked
package koban.live.clues;

import org.jspecify.annotations.NullMarked;
