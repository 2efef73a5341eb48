/** The library and its two forms. */
@NullMarked
package koban.player.library;

import org.jspecify.annotations.NullMarked;
