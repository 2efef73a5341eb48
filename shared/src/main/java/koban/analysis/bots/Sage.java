package koban.analysis.bots;

import java.util.Optional;
import java.util.OptionalInt;
import koban.analysis.fair.HintFollower;
import koban.analysis.fair.HintFollower.Logbook;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.action.Action;

/** Follows the hints. A map without mounds gives none, and there it leaves the game to another bot. */
public final class Sage implements Bot {
    private final HintFollower follower;
    private final Bot withoutHints;

    Sage(Logbook logbook, Bot withoutHints) {
        follower = new HintFollower(logbook);
        this.withoutHints = withoutHints;
    }

    /** The energy that the sage ends with, from the start of a game for one; empty if it loses. */
    public static OptionalInt energyLeft(Game start) {
        PlayerView end = Playout.play(
                        start, BotKind.SAGE.create(0), new Tally(start.map().area()))
                .view();
        return end.status() == Status.WON ? OptionalInt.of(end.energy()) : OptionalInt.empty();
    }

    @Override
    public Optional<Action> next(PlayerView view) {
        return view.hasMounds() ? follower.next(view) : withoutHints.next(view);
    }
}
