package koban.analysis.solver;

import java.util.Comparator;
import java.util.PriorityQueue;
import koban.analysis.solver.Grid.Kind;

/**
 * Plays a game in which every bonus fills the avatar up, every time, no penalty takes anything and no gate is shut. Where even that is
 * lost, the cap is to blame, and no order of bonuses need be tried.
 */
final class Refill {
    private Refill() {}

    static boolean isHopeless(Quest quest, Budget budget) {
        Grid grid = quest.land.grid();
        Bearings bearings = quest.land.bearings();
        if (quest.energy + bearings.bonuses() <= quest.cap) {
            return false;
        }
        int[] energies = new int[grid.stops()];
        PriorityQueue<Integer> open = new PriorityQueue<>(Comparator.comparingInt(bearings::leastFrom));
        energies[Grid.HOME] = quest.energy;
        open.add(Grid.HOME);
        while (!open.isEmpty()) {
            int from = open.remove();
            int energy = energies[from];
            if (energy >= bearings.safeFrom(from)) {
                return false;
            }
            StopLinks.Fan fan = quest.land.legs().from(from, energy, StopLinks.ALL, quest, budget);
            budget.spend(fan.stops.length);
            for (int leg = 0; leg < fan.stops.length && fan.costs[leg] <= energy; leg++) {
                int stop = fan.stops[leg];
                if (grid.kind(stop) == Kind.TREASURE) {
                    return false;
                }
                int after = grid.kind(stop) == Kind.BONUS ? quest.cap : energy - fan.costs[leg];
                for (int at : new int[] {grid.landing(stop, false), grid.landing(stop, true)}) {
                    if (after > energies[at]) {
                        energies[at] = after;
                        open.add(at);
                    }
                }
            }
        }
        return true;
    }
}
