package koban.analysis.bots;

import java.util.List;
import java.util.Optional;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.dice.Dice;

/** Takes any allowed action, until its patience runs out. */
final class RandomBot implements Bot {
    private static final int ACTIONS_A_TILE = 100;
    private static final int MOST_ACTIONS = 100_000;

    private final Dice dice;
    private int actions;

    RandomBot(Dice dice) {
        this.dice = dice;
    }

    static Optional<Action> anyAction(PlayerView view, Dice dice) {
        List<Action> allowed = view.actions();
        return allowed.isEmpty() ? Optional.empty() : Optional.of(dice.pick(allowed));
    }

    @Override
    public Optional<Action> next(PlayerView view) {
        int patience = Math.min(
                MOST_ACTIONS, ACTIONS_A_TILE * view.area().width() * view.area().height());
        return actions++ < patience ? anyAction(view, dice) : Optional.empty();
    }
}
