package koban.analysis.solver;

import koban.analysis.solver.Grid.Kind;
import org.jspecify.annotations.Nullable;

/** One question to the searches: can this start energy win, or win with more left than the best plan so far? */
final class Quest {
    final SearchContext land;
    final int energy;
    final int cap;

    private final boolean wantsBest;
    private int goal;
    private @Nullable Plan plan;

    private Quest(SearchContext land, int energy, int maxEnergy, boolean wantsBest) {
        this.land = land;
        this.energy = energy;
        this.cap = Math.max(energy, maxEnergy);
        this.wantsBest = wantsBest;
    }

    static Quest toWin(SearchContext land, int energy, int maxEnergy) {
        return new Quest(land, energy, maxEnergy, false);
    }

    static Quest toBeat(SearchContext land, int energy, int maxEnergy, int energyLeft) {
        Quest quest = new Quest(land, energy, maxEnergy, true);
        quest.goal = energyLeft + 1;
        return quest;
    }

    boolean wantsBest() {
        return wantsBest;
    }

    /** The energy that a plan must leave to be of interest. */
    int goal() {
        return goal;
    }

    @Nullable
    Plan plan() {
        return plan;
    }

    /** Whether the answer is known without looking further. */
    boolean isSettled() {
        return (plan != null && !wantsBest)
                || !isPromising(Grid.HOME, energy, land.bearings().bonuses());
    }

    /** False only where no route that goes on from this state can reach the goal. */
    boolean isPromising(int stop, int energyThere, long bonusesLeft) {
        if (land.grid().kind(stop) == Kind.TREASURE) {
            return energyThere >= goal;
        }
        return energyThere > 0 && land.bearings().mostLeft(stop, energyThere, bonusesLeft, cap) >= goal;
    }

    /**
     * Keeps a trail if finishing it beats the goal.
     *
     * @return false if the trail claims to do so, and under the real rules does not
     */
    boolean offer(Trails trails, int trail) {
        int stop = trails.at(trail);
        int rest = land.grid().kind(stop) == Kind.TREASURE ? 0 : land.bearings().safeFrom(stop);
        int claimed = trails.energy(trail) - rest;
        if (claimed >= goal) {
            accept(new Plan(land, trails, trail, null));
        }
        return claimed < goal;
    }

    /** Keeps a plan if it beats the goal. */
    void accept(Plan offered) {
        int left = offered.energyLeft(energy, cap);
        if (left >= goal) {
            plan = offered;
            goal = left + 1;
        }
    }

    /** The same question, for a search whose answer may be of no use. */
    Quest copy() {
        Quest copy = new Quest(land, energy, cap, wantsBest);
        copy.goal = goal;
        return copy;
    }
}
