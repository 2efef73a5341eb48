package koban.analysis.findings;

import java.util.Optional;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.FairSolver;
import koban.analysis.fair.Obstacle;
import koban.analysis.findings.Finding.Fix;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Pace;
import koban.analysis.solver.Route;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Limits;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Puts the proof of fair play in a designer's words. */
final class FairCheck {
    private FairCheck() {}

    static Optional<Finding> run(TileMap map, FairReport report, Budget budget) {
        return switch (report.fairness()) {
            case FAIR -> Optional.empty();
            case UNFAIR -> Optional.of(needsLuck(map, report, budget));
            case UNKNOWN -> Optional.of(unknown(map, report));
        };
    }

    private static Finding needsLuck(TileMap map, FairReport report, Budget budget) {
        Integer enough = report.enough();
        String why = "Needs luck: a careful player can run out of energy.";
        Fix fix = RouteCheck.setEnergy(enough);
        if (enough != null) {
            why = "Needs luck: %s%d energy short for the mound at %s."
                    .formatted(
                            report.proven() ? "" : "up to ",
                            enough - map.settings().energy(),
                            report.dearMound());
        } else if (report.proven() && map.settings().timer() != null) {
            why = "Needs luck: at half a second a step, no energy makes a player sure to win in time.";
            fix = longerTimer(map, budget);
        } else if (report.proven()) {
            why =
                    "Needs luck: whatever the energy, a player can be cut off from the treasure before knowing where it is.";
        }
        return new Finding(FindingCode.NEEDS_LUCK, Severity.WARNING, why, report.dearMound(), fix);
    }

    /** Makes room for the plan that would be best with no timer. */
    private static @Nullable Fix longerTimer(TileMap map, Budget budget) {
        FairReport untimed = FairSolver.solve(map.with(Settings.TIMER, null), budget);
        if (untimed == null || untimed.enough() == null) {
            return null;
        }
        int energy = Math.max(untimed.enough(), map.settings().energy());
        int seconds = Pace.secondsFor(
                untimed.ways().values().stream().mapToInt(Route::length).max().orElseThrow());
        Integer timer = Limits.SECONDS.contains(seconds) ? seconds : null;
        String name = (timer == null ? "Remove the timer" : "Set the timer to " + timer + " s")
                + (energy == map.settings().energy() ? "" : ", energy to " + energy);
        return new Fix(name, old -> old.with(Settings.TIMER, timer).with(Settings.ENERGY, energy));
    }

    private static Finding unknown(TileMap map, FairReport report) {
        Obstacle obstacle = report.obstacle();
        Fix enough = RouteCheck.setEnergy(report.enough());
        if (obstacle == null) {
            String message = "In its time the solver proved neither that this map is fair nor that it needs luck.";
            return new Finding(FindingCode.FAIRNESS_UNDECIDED, Severity.WARNING, message, null, enough);
        }
        return switch (obstacle) {
            case SIGHT ->
                beyond(
                        "with sight, a player does not know the map",
                        null,
                        new Fix("Show the whole map", old -> old.with(Settings.SIGHT, null)));
            case HIDDEN_WAY_BACK -> hiddenWayBack(map);
            case TOO_LARGE -> beyond("the map is too large for its number of mounds", null, null);
            case TOO_MANY_TILES -> beyond("too many bonuses and penalties are in view", null, enough);
        };
    }

    private static Finding hiddenWayBack(TileMap map) {
        for (Placed placed : map.features()) {
            if (placed.feature() instanceof Feature.Penalty penalty && penalty.hidden() && penalty.toStart()) {
                Feature shown = new Feature.Penalty(penalty.energy(), penalty.ryo(), true, false);
                Fix fix = new Fix("Put it in view", old -> old.edit(draft -> draft.place(placed.at(), shown)));
                return beyond("this hidden penalty sends a player back to the start", placed.at(), fix);
            }
        }
        throw new IllegalArgumentException("the report is of another map");
    }

    private static Finding beyond(String reason, @Nullable Pos at, @Nullable Fix fix) {
        return new Finding(
                FindingCode.BEYOND_PROOF, Severity.NOTE, "Fair play cannot be proven: " + reason + ".", at, fix);
    }
}
