package koban.analysis.solver;

import koban.geometry.Pos;
import koban.map.Limits;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The stages of the {@link Solver} for one place of the treasure. */
final class BurialSolver {
    /** The part of a stage's budget for searching. The rest is for replaying what was found. */
    private static final double SEARCH_SHARE = 0.9;

    final Pos treasure;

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

    BurialSolver(TileMap map, Pos treasure) {
        this.map = map;
        this.treasure = treasure;
        energy = map.settings().energy();
        maxEnergy = map.settings().maxEnergy();
        tooLittle = map.cost(treasure) == TileMap.BLOCKED ? Limits.ENERGY.max() : 0;
    }

    void decide(Budget budget) {
        if (route == null && tooLittle < energy) {
            Budget.attempt(() -> {
                SearchContext surveyed = land(budget);
                probe(surveyed, energy, new Memory(surveyed.grid()), budget);
                showRoute(budget);
            });
        }
    }

    /** It does not look below an energy that is too little for another burial. */
    void findLeastEnergy(int tooLittleElsewhere, Budget budget) {
        if (Math.max(tooLittle, tooLittleElsewhere) + 1 < shownEnough()) {
            Budget.attempt(() -> narrowEnergy(land(budget), tooLittleElsewhere, budget.share(SEARCH_SHARE)));
            Budget.attempt(() -> {
                showRoute(budget);
                showLeanest(budget);
            });
        }
    }

    void findBestRoute(Budget budget) {
        if (land != null && route != null && !isBest()) {
            Quest quest = Quest.toBeat(land, energy, maxEnergy, route.energyLeft());
            Budget.attempt(() -> {
                if (QuestSearch.settle(quest, new Memory(quest.land.grid()), budget.share(SEARCH_SHARE))) {
                    mostLeft = quest.goal() - 1;
                }
            });
            Plan better = quest.plan();
            if (better != null) {
                Budget.attempt(() -> route = Route.replay(map, treasure, energy, better.moves(budget), budget));
            }
        }
    }

    /** Keeps the routes and the proofs. A large map has no room for the survey of every mound. */
    void freeMemory() {
        land = null;
        leanestPlan = null;
    }

    private SearchContext land(Budget budget) {
        if (land == null) {
            // Laying out the arrays is dear on a large map, and no work if there is no budget to use them.
            budget.spend(1);
            land = SearchContext.survey(map, treasure, budget);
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
    private void narrowEnergy(SearchContext surveyed, int tooLittleElsewhere, Budget budget) {
        Memory memory = new Memory(surveyed.grid());
        boolean settled = true;
        for (int round = 0; settled && Math.max(tooLittle, tooLittleElsewhere) + 1 < enough(); round++) {
            int middle = (Math.max(tooLittle, tooLittleElsewhere) + enough()) / 2;
            settled = probe(surveyed, round % 2 == 0 ? enough() - 1 : middle, memory, budget);
        }
    }

    /** The least start energy known to win, or one past the limit. */
    private int enough() {
        return leanestPlan == null ? Limits.ENERGY.max() + 1 : leanestPlan.energyNeeded(maxEnergy);
    }

    private void showRoute(Budget budget) {
        if (route == null && leanestPlan != null && enough() <= energy) {
            route = Route.replay(map, treasure, energy, leanestPlan.moves(budget), budget);
        }
    }

    private void showLeanest(Budget budget) {
        if (leanestPlan != null && enough() < shownEnough()) {
            leanest = Route.replay(map, treasure, enough(), leanestPlan.moves(budget), budget);
        }
    }

    /** The least start energy that the engine has seen win, or one past the limit. */
    int shownEnough() {
        return leanest == null ? Limits.ENERGY.max() + 1 : leanest.startEnergy();
    }

    int tooLittle() {
        return tooLittle;
    }

    @Nullable
    Route leanest() {
        return leanest;
    }

    @Nullable
    Route route() {
        return route;
    }

    boolean isBest() {
        return route != null && route.energyLeft() >= mostLeft;
    }

    boolean hasFewStops() {
        return land != null && land.grid().hasFewStops();
    }
}
