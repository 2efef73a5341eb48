package koban.player.library;

import java.util.List;
import koban.player.attempt.Attempt;
import koban.player.attempt.Racer;
import koban.player.saves.PlayMode;

/**
 * Who is to play the next map, and how.
 *
 * @param practice with undo, and without records
 */
public record Party(List<Racer> racers, boolean practice) {
    public static Party of(Attempt run) {
        return new Party(run.racers(), run.practice());
    }

    public PlayMode mode() {
        return PlayMode.of(racers.size(), practice);
    }

    public boolean isRace() {
        return racers.size() > 1;
    }
}
