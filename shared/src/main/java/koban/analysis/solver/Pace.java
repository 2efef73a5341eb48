package koban.analysis.solver;

import koban.map.Settings;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import org.jspecify.annotations.Nullable;

/**
 * The speed at which bots and proofs play under a timer, about that of a person who does not dither. An action is taken
 * first and its time passes afterwards, so the step that begins in the last half second still counts.
 */
public final class Pace {
    public static final int STEP_MILLIS = 500;

    /** What any action but a step takes. */
    public static final int CHOICE_MILLIS = 2000;

    public static final int NO_LIMIT = Integer.MAX_VALUE;

    private static final int STEPS_A_SECOND = 1000 / STEP_MILLIS;

    private Pace() {}

    public static int stepsAllowed(Settings settings) {
        return stepsIn(settings.timer());
    }

    /** After an odd step, half of the second that the clock shows has gone. Getting out of a fight takes time too. */
    public static int stepsLeft(PlayerView view) {
        int steps = stepsIn(view.timeLeft());
        int toFlee = view.isFighting() ? CHOICE_MILLIS / STEP_MILLIS : 0;
        return steps == NO_LIMIT ? steps : Math.max(0, steps - view.steps() % STEPS_A_SECOND - toFlee);
    }

    private static int stepsIn(@Nullable Integer seconds) {
        return seconds == null ? NO_LIMIT : seconds * STEPS_A_SECOND;
    }

    /** The shortest timer that these steps fit. */
    public static int secondsFor(int steps) {
        return (steps + STEPS_A_SECOND - 1) / STEPS_A_SECOND;
    }

    /** Lets a timed game's clock catch up with the time that its actions have taken. */
    public static Game waitUntil(Game game, long millis) {
        int seconds = game.map().settings().timer() == null ? 0 : (int) (millis / 1000 - game.elapsed());
        return seconds > 0 ? Engine.apply(game, new Action.Wait(seconds)).game() : game;
    }
}
