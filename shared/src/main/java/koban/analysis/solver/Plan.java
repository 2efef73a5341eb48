package koban.analysis.solver;

import java.util.BitSet;
import koban.analysis.solver.Grid.Kind;
import koban.map.Limits;
import org.jspecify.annotations.Nullable;

/** A route as the stops that it enters. Unless the last is the treasure, it goes on by the safe way. */
final class Plan {
    /** What a plan that does not reach the treasure leaves. */
    static final int LOST = -1;

    private final SearchContext land;
    private final int[] entered;
    private final int[] at;
    private final int[] costs;
    private @Nullable String moves;

    /** Without moves, each leg is walked the cheapest way. */
    Plan(SearchContext land, Trails trails, int trail, @Nullable String moves) {
        this.land = land;
        this.moves = moves;
        int length = 0;
        for (int step = trail; step != Trails.ROOT; step = trails.parent(step)) {
            length++;
        }
        entered = new int[length];
        costs = new int[length];
        at = new int[length + 1];
        for (int step = trail; step != Trails.ROOT; step = trails.parent(step)) {
            at[length--] = trails.at(step);
            entered[length] = trails.entered(step);
            costs[length] = trails.cost(step);
        }
    }

    /** The energy that following the plan leaves for certain, or {@link #LOST}. */
    int energyLeft(int startEnergy, int maxEnergy) {
        Grid grid = land.grid();
        int cap = Math.max(startEnergy, maxEnergy);
        BitSet spent = new BitSet();
        int energy = startEnergy;
        int keys = 0;
        for (int leg = 0; leg < entered.length; leg++) {
            int stop = entered[leg];
            energy -= costs[leg];
            boolean first = !spent.get(stop);
            if (energy < 0 || at[leg + 1] != grid.landing(stop, first) || !grid.admits(stop, keys)) {
                return LOST;
            }
            spent.set(stop);
            keys |= grid.keyAt(stop);
            energy = first ? grid.afterFirstEntry(stop, energy, cap) : energy;
        }
        return Math.max(
                LOST, endsOnTreasure() ? energy : energy - land.bearings().safeFrom(end()));
    }

    /** The least start energy for a plan that wins with some. */
    int energyNeeded(int maxEnergy) {
        int tooLittle = 0;
        int enough = Limits.ENERGY.max();
        while (tooLittle + 1 < enough) {
            int middle = (tooLittle + enough) / 2;
            if (energyLeft(middle, maxEnergy) == LOST) {
                tooLittle = middle;
            } else {
                enough = middle;
            }
        }
        return enough;
    }

    String moves(Budget budget) {
        if (moves == null) {
            StringBuilder letters = new StringBuilder();
            for (int leg = 0; leg < entered.length; leg++) {
                letters.append(land.legs().moves(at[leg], entered[leg], costs[leg], budget));
            }
            if (!endsOnTreasure()) {
                land.bearings().appendSafeWay(end(), letters);
            }
            moves = letters.toString();
        }
        return moves;
    }

    private int end() {
        return at[entered.length];
    }

    private boolean endsOnTreasure() {
        return land.grid().kind(end()) == Kind.TREASURE;
    }
}
