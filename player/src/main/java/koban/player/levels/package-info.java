/** Where maps come from: the shipped ones, files, codes and the daily map. */
@NullMarked
package koban.player.levels;

import org.jspecify.annotations.NullMarked;
