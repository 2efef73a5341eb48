/** What the player keeps on disk: the game in progress, records and settings. */
@NullMarked
package koban.player.saves;

import org.jspecify.annotations.NullMarked;
