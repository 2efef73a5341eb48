/** A game as it is played: its history, its racers and its score. No Swing. */
@NullMarked
package koban.player.attempt;

import org.jspecify.annotations.NullMarked;
