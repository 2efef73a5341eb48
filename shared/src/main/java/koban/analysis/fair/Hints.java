package koban.analysis.fair;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.action.Action;

/**
 * Advice on a map with mounds. It follows from the view alone, by a search that is bounded in steps, so equal knowledge
 * gets the same advice anywhere. Most takes milliseconds and some seconds: keep it off the event thread. An interrupt
 * ends it with a {@link java.util.concurrent.CancellationException}.
 */
public final class Hints {
    private Hints() {}

    /** Empty on a map without mounds, and once the game is over. */
    public static Optional<Hint> of(PlayerView view) {
        if (view.status() != Status.PLAYING || !view.hasMounds()) {
            return Optional.empty();
        }
        Course course = new Navigator(view).course();
        return Optional.of(new Hint(towards(view, course.moves()), course.sure()));
    }

    public static Outlook outlook(PlayerView view) {
        return switch (view.status()) {
            case WON -> Outlook.SURE;
            case LOST -> Outlook.CHANCY;
            case PLAYING -> view.hasMounds() ? new Navigator(view).outlook() : Outlook.UNKNOWN;
        };
    }

    /** The first of some moves, or what has to come before it. */
    static Action towards(PlayerView view, String moves) {
        if (view.isFighting()) {
            return new Action.Flee();
        }
        Optional<Direction> way = moves.isEmpty() ? Optional.empty() : Direction.ofLetter(moves.charAt(0));
        if (way.isPresent() && view.cost(way.get()) <= view.energy()) {
            return new Action.Move(way.get());
        }
        if (way.isPresent() && view.buyableEnergy() > 0) {
            return new Action.Buy(view.buyableEnergy());
        }
        // What is left is the hope of a hidden bonus, or of what the chest here holds.
        return Collections.min(view.actions(), Comparator.comparingInt(action -> lastResort(view, action)));
    }

    /** The lowest is tried first. Each uses something up, as starting a fight and fleeing from it would not. */
    private static int lastResort(PlayerView view, Action action) {
        if (action instanceof Action.Move move) {
            Pos to = view.at().step(move.direction());
            return view.isVisited(to.x(), to.y()) ? 1 : 0;
        }
        return action instanceof Action.Fight ? 3 : 2;
    }
}
