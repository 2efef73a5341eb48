package koban.analysis.bots;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import koban.analysis.solver.Pace;
import koban.geometry.Direction;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.Step;
import koban.rules.action.Action;
import koban.rules.event.Defeat;

/** One game, played by a bot to its end. */
final class Playout {
    private Playout() {}

    /** Returns the game at its end. */
    static Game play(Game start, Bot bot, Tally tally) {
        Game game = start;
        long millis = 0;
        do {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            Optional<Action> action = bot.next(game.view());
            if (action.isEmpty()) {
                break;
            }
            Step step = Engine.apply(game, action.get());
            if (step.refusal() != null) {
                throw new IllegalStateException("a bot's " + action.get() + " was refused: " + step.refusal());
            }
            tally.count(step.events());
            millis += action.get() instanceof Action.Move ? Pace.STEP_MILLIS : Pace.CHOICE_MILLIS;
            game = Pace.waitUntil(step.game(), millis);
        } while (!game.isOver());
        PlayerView end = game.view();
        tally.countGame(start.view(), end, end.status() == Status.WON ? null : cause(end));
        return game;
    }

    private static Cause cause(PlayerView end) {
        Defeat defeat = end.defeat();
        if (defeat == Defeat.HP || defeat == Defeat.TIME) {
            return defeat == Defeat.HP ? Cause.HP : Cause.TIME;
        }
        // An explorer that could go on only by buying or by opening a chest has run dry, too.
        int cheapest = Direction.ALL.stream()
                .mapToInt(end::cost)
                .filter(cost -> cost > 0)
                .min()
                .orElse(0);
        return cheapest > end.energy() ? Cause.ENERGY : Cause.GAVE_UP;
    }
}
