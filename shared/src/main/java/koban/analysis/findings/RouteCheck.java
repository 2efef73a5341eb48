package koban.analysis.findings;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import koban.analysis.findings.Finding.Fix;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Reach;
import koban.analysis.solver.Route;
import koban.analysis.solver.Solution;
import koban.analysis.solver.Solver;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.chest.Formulas;
import org.jspecify.annotations.Nullable;

/** Puts the solver's verdict in a designer's words. */
final class RouteCheck {
    private RouteCheck() {}

    static List<Finding> run(TileMap map, Solution solution, Budget budget) {
        return switch (solution.verdict()) {
            case WINNABLE -> List.of();
            case UNWINNABLE -> whyUnwinnable(map, solution, budget);
            case UNKNOWN ->
                List.of(new Finding(
                        FindingCode.UNDECIDED,
                        Severity.WARNING,
                        "The solver found no sure route in its time, and no proof that there is none.",
                        null,
                        raiseEnergy(solution.leanest())));
        };
    }

    /** The timer is to blame where the energy would do without it, and where no energy would do with it. */
    private static List<Finding> whyUnwinnable(TileMap map, Solution solution, Budget budget) {
        Integer timer = map.settings().timer();
        if (timer != null) {
            Solver untimed = new Solver(TimerCheck.withTimer(map, null));
            Route slow = untimed.decide(budget).route();
            if (slow != null) {
                return List.of(TimerCheck.tooShort(map, timer, slow, solution.leanest(), budget));
            }
            Solution lean =
                    solution.leanest() == null && solution.leanestProven() ? untimed.findLeastEnergy(budget) : null;
            if (lean != null && lean.leanest() != null) {
                return List.of(
                        TimerCheck.tooShort(map, timer, lean.leanest(), null, budget), noSureRoute(map, lean, budget));
            }
        }
        return List.of(noSureRoute(map, solution, budget));
    }

    private static Finding noSureRoute(TileMap map, Solution solution, Budget budget) {
        Route leanest = solution.leanest();
        Pos at = map.treasure();
        String message = solution.leanestProven()
                ? "No sure route, whatever the energy."
                : "No sure route: the energy runs out before the treasure.";
        if (leanest != null) {
            at = leanest.tile(leanest.movesPaidFor(map));
            int missing = leanest.startEnergy() - map.settings().energy();
            message = "No sure route: " + (solution.leanestProven() ? "" : "up to ") + missing
                    + " energy short, running dry at " + at + ".";
        }
        boolean hope = lootMightSave(map, budget);
        return new Finding(
                FindingCode.NO_SURE_ROUTE,
                hope ? Severity.WARNING : Severity.ERROR,
                hope ? message + " Loot may save the player." : message,
                at,
                raiseEnergy(leanest));
    }

    private static @Nullable Fix raiseEnergy(@Nullable Route leanest) {
        return leanest == null ? null : setEnergy(leanest.startEnergy());
    }

    static @Nullable Fix setEnergy(@Nullable Integer energy) {
        return energy == null ? null : new Fix("Set energy to " + energy, map -> map.with(Settings.ENERGY, energy));
    }

    /** Ryo helps only where it buys energy, and a chest only through its ryo or an artifact. */
    private static boolean lootMightSave(TileMap map, Budget budget) {
        int price = Objects.equals(map.settings().energyForSale(), 0)
                ? 0
                : map.settings().exchange();
        boolean chestsHelp = price > 0 || Formulas.artifactPercent(map.settings()) > 0;
        List<Placed> loot = map.features().stream()
                .filter(placed -> (price > 0 && ryoOf(placed) > 0)
                        || (chestsHelp && ChestChecks.mayOfferChest(placed.feature(), map)))
                .toList();
        if (loot.isEmpty()) {
            return false;
        }
        List<Placed> inReach = loot.stream().filter(inReach(map, budget)).toList();
        return inReach.stream().anyMatch(placed -> ryoOf(placed) == 0)
                || (!inReach.isEmpty()
                        && inReach.stream().mapToLong(RouteCheck::ryoOf).sum() >= price);
    }

    private static Predicate<Placed> inReach(TileMap map, Budget budget) {
        Optional<BitSet> tiles = Reach.of(map, budget);
        if (tiles.isPresent()) {
            return placed ->
                    tiles.get().get(placed.at().y() * map.width() + placed.at().x());
        }
        Access access = new Access(map);
        return placed -> access.reaches(placed.at());
    }

    private static int ryoOf(Placed placed) {
        return placed.feature() instanceof Feature.Bonus bonus ? bonus.ryo() : 0;
    }
}
