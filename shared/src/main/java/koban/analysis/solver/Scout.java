package koban.analysis.solver;

import java.util.PriorityQueue;
import koban.analysis.solver.Grid.Kind;

/**
 * A quick look for any win: it keeps one trail a stop, and always goes on from the most hopeful. It proves nothing, but
 * copes with any number of stops.
 */
final class Scout {
    private static final int LEGS_A_STOP = 24;
    private static final int TRAILS_A_STOP = 16;

    private final Quest quest;
    private final Grid grid;
    private final Trails trails;
    private final int[] mostEnergy;
    private final PriorityQueue<Integer> open;

    Scout(Quest quest) {
        this.quest = quest;
        grid = quest.land.grid();
        trails = new Trails(grid, quest.energy);
        mostEnergy = new int[grid.stops()];
        open = new PriorityQueue<>((a, b) -> Integer.compare(shortfall(a), shortfall(b)));
    }

    private int shortfall(int trail) {
        return quest.land.bearings().leastFrom(trails.at(trail)) - trails.energy(trail);
    }

    void run(Budget budget) {
        open.add(Trails.ROOT);
        int most = TRAILS_A_STOP * grid.stops();
        while (!open.isEmpty() && !quest.isSettled() && trails.size() < most && !trails.isFull()) {
            int trail = open.remove();
            if (trails.energy(trail) >= mostEnergy[trails.entered(trail)]) {
                extend(trail, budget);
            }
        }
    }

    private void extend(int trail, Budget budget) {
        int energy = trails.energy(trail);
        StopLinks.Fan fan = quest.land.legs().from(trails.at(trail), energy, LEGS_A_STOP, quest, budget);
        trails.mark(trail, budget);
        budget.spend(fan.stops.length);
        for (int leg = 0; leg < fan.stops.length && fan.costs[leg] <= energy; leg++) {
            int stop = fan.stops[leg];
            boolean first = !trails.isSpent(stop);
            int arrival = energy - fan.costs[leg];
            int after = first ? grid.afterFirstEntry(stop, arrival, quest.cap) : arrival;
            int at = grid.landing(stop, first);
            boolean wins = grid.kind(stop) == Kind.TREASURE;
            if ((wins || after > mostEnergy[stop])
                    && grid.admits(stop, trails.keys(trail))
                    && quest.isPromising(at, after, quest.land.bearings().bonuses())) {
                int next = trails.add(trail, stop, at, fan.costs[leg], after);
                quest.offer(trails, next);
                if (!wins) {
                    // A setback just used has not been stood on, so it stays open to a trail that comes back to it.
                    mostEnergy[stop] = at != Grid.HOME ? after : mostEnergy[stop];
                    open.add(next);
                }
            }
        }
    }
}
