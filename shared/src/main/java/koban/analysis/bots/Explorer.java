package koban.analysis.bots;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import koban.analysis.deduction.Deduction;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.dice.Dice;
import org.jspecify.annotations.Nullable;

/**
 * Walks from errand to errand. Each one rules out a tile, visits a new one or spends a feature, and is dropped only for news, so the
 * errands come to an end on any map.
 */
final class Explorer implements Bot {
    /** Enough to use up less energy than the dearest tile costs. Only a fortune in ryo could pay for more. */
    private static final int MOST_STRAY_ACTIONS = 10_000;

    private final Dice dice;
    private final Function<PlayerView, Deduction> firstLook;
    private final Priorities priorities;
    private @Nullable Mind mind;
    private @Nullable Errand errand;
    private int cluesAtPlan;
    private List<Pos> moundsAtPlan = List.of();
    private int strayActions;
    private boolean triedStart;
    private boolean stumped;

    /** With no more energy than this, all that is left to try lies beyond a tile that costs too much. */
    private int hopelessAt = -1;

    private record Mind(Deduction deduction, Planner planner) {}

    Explorer(Dice dice, Function<PlayerView, Deduction> firstLook, Priorities priorities) {
        this.dice = dice;
        this.firstLook = firstLook;
        this.priorities = priorities;
    }

    @Override
    public Optional<Action> next(PlayerView view) {
        if (view.isFighting()) {
            return Optional.of(new Action.Flee());
        }
        int purse = priorities.purse(view);
        Errand current = stumped || purse <= hopelessAt ? null : errand(view, purse);
        if (current == null) {
            stumped |= ++strayActions > MOST_STRAY_ACTIONS;
            return stumped ? Optional.empty() : stray(view, purse).map(direction -> towards(view, direction));
        }
        Action action = towards(view, current.direction());
        if (action instanceof Action.Move) {
            current.stepTaken();
        }
        return Optional.of(action);
    }

    private @Nullable Errand errand(PlayerView view, int purse) {
        if (mind == null) {
            Deduction first = firstLook.apply(view);
            mind = new Mind(first, new Planner(view, dice, priorities, first));
        }
        Deduction deduction = mind.deduction();
        deduction.update(view);
        int clues = deduction.pieces() + (deduction.isNear() ? 1 : 0);
        // Without sight mounds are only ever ruled out, so the nearest stays the nearest while it is possible.
        List<Pos> mounds = view.settings().sight() == null ? List.of() : view.mounds();
        if (errand == null
                || clues != cluesAtPlan
                || !mounds.equals(moundsAtPlan)
                || !errand.holds(view, deduction, purse)) {
            cluesAtPlan = clues;
            moundsAtPlan = mounds;
            errand = plan(view, mind.planner(), purse);
        }
        return errand;
    }

    private @Nullable Errand plan(PlayerView view, Planner planner, int purse) {
        Errand planned = planner.plan(view);
        if (planned == null && planner.metTooDear()) {
            hopelessAt = purse;
        } else if (planned == null) {
            planned = triedStart ? null : planner.returnToStart();
            triedStart = true;
            stumped = planned == null;
        }
        return planned;
    }

    /** Spends the last energy on new ground where it can, in the hope of a hidden bonus. */
    private Optional<Direction> stray(PlayerView view, int purse) {
        List<Direction> open = Direction.ALL.stream()
                .filter(way -> view.cost(way) > 0 && view.cost(way) <= purse)
                .toList();
        List<Direction> fresh =
                open.stream().filter(way -> isNew(view, view.at().step(way))).toList();
        return open.isEmpty() ? Optional.empty() : Optional.of(dice.pick(fresh.isEmpty() ? open : fresh));
    }

    private static boolean isNew(PlayerView view, Pos tile) {
        return !view.isVisited(tile.x(), tile.y());
    }

    /** The step, or first the energy for it. */
    private static Action towards(PlayerView view, Direction direction) {
        return view.cost(direction) > view.energy() ? new Action.Buy(view.buyableEnergy()) : new Action.Move(direction);
    }
}
