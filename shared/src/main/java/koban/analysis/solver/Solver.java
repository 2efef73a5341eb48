package koban.analysis.solver;

import java.util.Objects;
import koban.geometry.Pos;
import koban.map.Limits;
import koban.map.TileMap;
import koban.rules.Unplayable;
import org.jspecify.annotations.Nullable;

/**
 * Finds out about one map in stages, each of which builds on the last and returns all that is known so far. One-time
 * bonuses make the questions NP-hard, so a stage may run out of budget; it then says less, and never anything untrue.
 * For one thread at a time.
 */
public final class Solver {
    /** The part of a stage's budget for searching. The rest is for replaying what was found. */
    private static final double SEARCH_SHARE = 0.9;

    private final TileMap map;
    private final int energy;
    private final int maxEnergy;
    private @Nullable SearchContext land;

    /** No start energy up to this one wins. */
    private int tooLittle;

    private @Nullable Plan leanestPlan;
    private @Nullable Route leanest;
    private @Nullable Route route;

    /** No route leaves more than this. */
    private int mostLeft = Integer.MAX_VALUE;

    public Solver(TileMap map) {
        this.map = map;
        energy = map.settings().energy();
        maxEnergy = map.settings().maxEnergy();
        Pos treasure = map.treasure();
        if (treasure == null || Unplayable.of(map).isPresent() || map.cost(treasure) == TileMap.BLOCKED) {
            tooLittle = Limits.ENERGY.max();
        }
    }

    /** Runs every stage within one budget. The verdict may take all of it. */
    public static Solution solve(TileMap map, Budget budget) {
        Solver solver = new Solver(map);
        solver.decide(budget);
        // With few stops the best route is sure to be proven in the end. With many, it is the least likely to be.
        boolean bestMayTakeAll = (solver.land != null && solver.land.grid().hasFewStops())
                || solver.findLeastEnergy(budget.share(0.5)).leanestProven();
        solver.findBestRoute(bestMayTakeAll ? budget : budget.share(0.5));
        return solver.findLeastEnergy(budget);
    }

    /** Finds the verdict, and some route if there is one. */
    public Solution decide(Budget budget) {
        if (route == null && tooLittle < energy) {
            attempt(() -> {
                SearchContext surveyed = land(budget);
                probe(surveyed, energy, new Memory(surveyed.grid()), budget);
                showRoute(budget);
            });
        }
        return solution();
    }

    /** Finds the least start energy that wins, and a route for it. */
    public Solution findLeastEnergy(Budget budget) {
        if (!isLeanestProven()) {
            attempt(() -> narrowEnergy(land(budget), budget.share(SEARCH_SHARE)));
            attempt(() -> {
                showRoute(budget);
                showLeanest(budget);
            });
        }
        return solution();
    }

    /** Improves on the route found, and tries to prove that nothing is better. */
    public Solution findBestRoute(Budget budget) {
        decide(budget);
        if (land != null && route != null && route.energyLeft() < mostLeft) {
            Quest quest = Quest.toBeat(land, energy, maxEnergy, route.energyLeft());
            attempt(() -> {
                if (QuestSearch.settle(quest, new Memory(quest.land.grid()), budget.share(SEARCH_SHARE))) {
                    mostLeft = quest.goal() - 1;
                }
            });
            Plan better = quest.plan();
            if (better != null) {
                attempt(() -> route = Route.replay(map, energy, better.moves(budget), budget));
            }
        }
        return solution();
    }

    private SearchContext land(Budget budget) {
        if (land == null) {
            land = SearchContext.survey(map, Objects.requireNonNull(map.treasure()), budget);
            if (land.bearings().isCutOff()) {
                tooLittle = Limits.ENERGY.max();
            }
        }
        return land;
    }

    /** Returns whether it found out if this start energy wins. */
    private boolean probe(SearchContext surveyed, int startEnergy, Memory memory, Budget budget) {
        if (startEnergy <= tooLittle || startEnergy >= enough()) {
            return true;
        }
        Quest quest = Quest.toWin(surveyed, startEnergy, maxEnergy);
        boolean settled = QuestSearch.settle(quest, memory, budget);
        if (quest.plan() != null) {
            leanestPlan = quest.plan();
        } else if (settled) {
            tooLittle = startEnergy;
        }
        return settled;
    }

    /** The first plan is often the leanest, so tries just below the best so far take turns with halving. */
    private void narrowEnergy(SearchContext surveyed, Budget budget) {
        Memory memory = new Memory(surveyed.grid());
        boolean settled = true;
        for (int round = 0; settled && tooLittle + 1 < enough(); round++) {
            settled = probe(surveyed, round % 2 == 0 ? enough() - 1 : (tooLittle + enough()) / 2, memory, budget);
        }
    }

    /** The least start energy known to win, or one past the limit. */
    private int enough() {
        return leanestPlan == null ? Limits.ENERGY.max() + 1 : leanestPlan.energyNeeded(maxEnergy);
    }

    private void showRoute(Budget budget) {
        if (route == null && leanestPlan != null && enough() <= energy) {
            route = Route.replay(map, energy, leanestPlan.moves(budget), budget);
        }
    }

    private void showLeanest(Budget budget) {
        if (leanestPlan != null && (leanest == null || enough() < leanest.startEnergy())) {
            leanest = Route.replay(map, enough(), leanestPlan.moves(budget), budget);
        }
    }

    private boolean isLeanestProven() {
        return tooLittle == (leanest == null ? Limits.ENERGY.max() : leanest.startEnergy() - 1);
    }

    private Solution solution() {
        Verdict verdict = route != null ? Verdict.WINNABLE : tooLittle >= energy ? Verdict.UNWINNABLE : Verdict.UNKNOWN;
        boolean proven = isLeanestProven();
        Integer least = proven && tooLittle < maxEnergy ? tooLittle + 1 : null;
        return new Solution(verdict, route, route != null && route.energyLeft() >= mostLeft, least, leanest, proven);
    }

    private static void attempt(Runnable work) {
        try {
            work.run();
        } catch (Budget.Spent spent) {
            // What was found before the budget ran out still stands.
        }
    }
}
