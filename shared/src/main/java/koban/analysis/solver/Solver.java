package koban.analysis.solver;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import koban.geometry.Pos;
import koban.map.Limits;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Unplayable;
import org.jspecify.annotations.Nullable;

/**
 * Finds out about one map in stages, each of which builds on the last and returns all that is known so far. One-time
 * bonuses make the questions NP-hard, so a stage may run out of budget; it then says less, and never anything untrue.
 * With mounds, the verdict and the least energy are those of the worst, and the route leads to one of them. For one
 * thread at a time.
 */
public final class Solver {
    private final TileMap map;

    /** The farthest first, since it is likely to be the worst. None on a map that cannot be played. */
    private final List<BurialSolver> burials;

    private final @Nullable BurialSolver routed;

    /** With the route for the burial of seed 1. */
    public Solver(TileMap map) {
        this(map, 1);
    }

    public Solver(TileMap map, long seed) {
        this(map, Unplayable.of(map).isPresent() ? null : Engine.burial(map, seed));
    }

    /** With the route to a chosen burial, which is null only where the map cannot be played. */
    public Solver(TileMap map, @Nullable Pos burial) {
        this.map = map;
        burials = map.burials().stream()
                .filter(at -> burial != null)
                .sorted(Comparator.comparingInt(at -> -at.stepsTo(map.start())))
                .map(at -> new BurialSolver(map, at))
                .toList();
        routed = burials.stream()
                .filter(solver -> solver.treasure.equals(burial))
                .findFirst()
                .orElse(null);
    }

    public static Solution solve(TileMap map, Budget budget) {
        return new Solver(map).solve(budget);
    }

    /** Runs every stage within one budget. The verdict may take all of it. */
    public Solution solve(Budget budget) {
        decide(budget);
        // With few stops the best route is sure to be proven in the end. With many, it is the least likely to be.
        boolean bestMayTakeAll = (routed != null && burials.size() == 1 && routed.hasFewStops())
                || findLeastEnergy(budget.share(0.5)).leanestProven();
        findBestRoute(bestMayTakeAll ? budget : budget.share(0.5));
        return findLeastEnergy(budget);
    }

    /** Finds the verdict, and some route if there is one. */
    public Solution decide(Budget budget) {
        return forEach(burial -> {
            if (tooLittle() < map.settings().energy()) {
                burial.decide(budget);
            }
        });
    }

    /** Finds the least start energy that wins, and a route for it. */
    public Solution findLeastEnergy(Budget budget) {
        return forEach(burial -> burial.findLeastEnergy(tooLittle(), budget));
    }

    /** Improves on the route found, and tries to prove that nothing is better. */
    public Solution findBestRoute(Budget budget) {
        if (decide(budget).verdict() == Verdict.WINNABLE) {
            Objects.requireNonNull(routed).findBestRoute(budget);
        }
        return solution();
    }

    private Solution forEach(Consumer<BurialSolver> stage) {
        for (BurialSolver burial : burials) {
            stage.accept(burial);
            if (burial != routed) {
                burial.freeMemory();
            }
        }
        return solution();
    }

    /** No start energy up to this one wins under every burial. */
    private int tooLittle() {
        return burials.stream().mapToInt(BurialSolver::tooLittle).max().orElse(Limits.ENERGY.max());
    }

    private Solution solution() {
        int tooLittle = tooLittle();
        boolean winnable = burials.stream().allMatch(burial -> burial.route() != null);
        Route route = winnable && routed != null ? routed.route() : null;
        Verdict verdict = route != null
                ? Verdict.WINNABLE
                : tooLittle >= map.settings().energy() ? Verdict.UNWINNABLE : Verdict.UNKNOWN;
        Route leanest = burials.stream()
                .max(Comparator.comparingInt(BurialSolver::shownEnough))
                .map(BurialSolver::leanest)
                .orElse(null);
        boolean proven = tooLittle == (leanest == null ? Limits.ENERGY.max() : leanest.startEnergy() - 1);
        Integer least = proven && tooLittle < map.settings().maxEnergy() ? tooLittle + 1 : null;
        return new Solution(verdict, route, route != null && routed != null && routed.isBest(), least, leanest, proven);
    }
}
