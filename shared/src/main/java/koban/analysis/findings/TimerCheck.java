package koban.analysis.findings;

import koban.analysis.findings.Finding.Fix;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Pace;
import koban.analysis.solver.Route;
import koban.analysis.solver.Solver;
import koban.map.Limits;
import koban.map.Settings;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Finds out how long a timer that is too short has to be. */
final class TimerCheck {
    private TimerCheck() {}

    /**
     * @param slow a route that would win but for the timer
     * @param dear a route that fits the timer, and needs more energy than the map gives
     */
    static Finding tooShort(TileMap map, int timer, Route slow, @Nullable Route dear, Budget budget) {
        TileMap funded = map.with(Settings.ENERGY, slow.startEnergy());
        int seconds = shortestTimer(funded, timer, Pace.secondsFor(slow.length()), budget);
        String message = "The timer is too short: at half a second a step, no sure route fits in %d s. One takes %d s."
                .formatted(timer, seconds);
        if (dear != null) {
            message += " With %d energy, a quicker one fits.".formatted(dear.startEnergy());
        }
        Fix fix = Limits.SECONDS.contains(seconds)
                ? new Fix("Set the timer to " + seconds + " s", old -> withTimer(old, seconds))
                : new Fix("Remove the timer", old -> withTimer(old, null));
        return new Finding(FindingCode.TIMER_TOO_SHORT, Severity.ERROR, message, null, fix);
    }

    /** Without the budget to find the shortest, it gives one that is known to be enough. */
    private static int shortestTimer(TileMap map, int tooShort, int enough, Budget budget) {
        while (tooShort + 1 < enough && tooShort < Limits.SECONDS.max() && !budget.isSpent()) {
            int middle = Limits.SECONDS.clamp((tooShort + enough) / 2);
            Route route = new Solver(withTimer(map, middle)).decide(budget).route();
            if (route == null) {
                tooShort = middle;
            } else {
                enough = Pace.secondsFor(route.length());
            }
        }
        return enough;
    }

    static TileMap withTimer(TileMap map, @Nullable Integer seconds) {
        return map.with(Settings.TIMER, seconds);
    }
}
