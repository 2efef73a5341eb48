/** The board in play, with avatars, previews and effects on it. */
@NullMarked
package koban.player.playfield;

import org.jspecify.annotations.NullMarked;
