package koban.player.library;

import java.util.List;
import koban.player.attempt.Racer;

/**
 * Who is to play the next map, and how.
 *
 * @param practice with undo, and without records
 */
public record Party(List<Racer> racers, boolean practice) {
    public boolean isRace() {
        return racers.size() > 1;
    }
}
