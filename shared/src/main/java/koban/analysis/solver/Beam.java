package koban.analysis.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import koban.analysis.solver.Grid.Kind;
import koban.rules.dice.Dice;

/** Looks for good routes leg by leg, keeping only the most hopeful trails of each length. It proves nothing. */
final class Beam {
    private static final int LEGS_A_STOP = 24;

    /** A trail that may be kept. Its key stands for the set of stops that it has spent. */
    private record Candidate(
            int parent, int entered, int at, int cost, int energy, long spentKey, long bonusesLeft, long score) {
        long stateKey() {
            return spentKey + at;
        }
    }

    private record Kept(int trail, long spentKey, long bonusesLeft) {}

    private final Quest quest;
    private final Grid grid;
    private final int width;
    private final int pull;
    private final Trails trails;
    private final long[] stopKeys;
    private final Map<Long, Integer> energyByState = new HashMap<>();
    private final PriorityQueue<Candidate> candidates = new PriorityQueue<>(Comparator.comparingLong(Candidate::score));

    /** The pull, in quarters, is how much being near the treasure counts beside having energy. */
    Beam(Quest quest, int width, int pull) {
        this.quest = quest;
        this.width = width;
        this.pull = pull;
        grid = quest.land.grid();
        trails = new Trails(grid, quest.energy);
        stopKeys = new long[grid.stops()];
        Dice dice = new Dice(0);
        for (int stop = 0; stop < stopKeys.length; stop++) {
            stopKeys[stop] = dice.nextLong();
        }
    }

    void run(Budget budget) {
        List<Kept> layer =
                List.of(new Kept(Trails.ROOT, 0, quest.land.bearings().bonuses()));
        while (!layer.isEmpty() && !quest.isSettled() && !trails.isFull()) {
            for (Kept kept : layer) {
                extend(kept, budget);
            }
            layer = keepCandidates();
        }
    }

    private void extend(Kept kept, Budget budget) {
        int energy = trails.energy(kept.trail);
        StopLinks.Fan fan = quest.land.legs().from(trails.at(kept.trail), energy, LEGS_A_STOP + width, quest, budget);
        trails.mark(kept.trail, budget);
        budget.spend(fan.stops.length);
        for (int leg = 0; leg < fan.stops.length && fan.costs[leg] <= energy; leg++) {
            int stop = fan.stops[leg];
            int cost = fan.costs[leg];
            if (grid.kind(stop) == Kind.TREASURE) {
                if (energy - cost >= quest.goal()) {
                    quest.offer(trails, trails.add(kept.trail, stop, stop, cost, energy - cost));
                }
            } else if (grid.admits(stop, trails.keys(kept.trail))) {
                consider(kept, stop, cost, budget);
            }
        }
    }

    private void consider(Kept from, int stop, int cost, Budget budget) {
        boolean first = !trails.isSpent(stop);
        int arrival = trails.energy(from.trail) - cost;
        int energy = first ? grid.afterFirstEntry(stop, arrival, quest.cap) : arrival;
        int at = grid.landing(stop, first);
        long score = 4L * energy - (long) pull * quest.land.bearings().leastFrom(at);
        // Several trails often reach one state, so there are more candidates than places.
        if (candidates.size() == 2 * width && score <= candidates.element().score) {
            return;
        }
        long bonusesLeft = from.bonusesLeft - (first && grid.kind(stop) == Kind.BONUS ? grid.amount(stop) : 0);
        long spentKey = first ? from.spentKey ^ stopKeys[stop] : from.spentKey;
        var candidate = new Candidate(from.trail, stop, at, cost, energy, spentKey, bonusesLeft, score);
        budget.spend(10);
        if (quest.isPromising(at, energy, bonusesLeft) && isNew(candidate)) {
            candidates.add(candidate);
            if (candidates.size() > 2 * width) {
                candidates.remove();
            }
        }
    }

    private boolean isNew(Candidate candidate) {
        return candidate.energy > energyByState.getOrDefault(candidate.stateKey(), 0);
    }

    private List<Kept> keepCandidates() {
        List<Candidate> worstFirst = new ArrayList<>();
        while (!candidates.isEmpty()) {
            worstFirst.add(candidates.remove());
        }
        List<Kept> layer = new ArrayList<>();
        for (int i = worstFirst.size() - 1; i >= 0 && layer.size() < width; i--) {
            Candidate next = worstFirst.get(i);
            if (isNew(next)) {
                energyByState.put(next.stateKey(), next.energy);
                int trail = trails.add(next.parent, next.entered, next.at, next.cost, next.energy);
                quest.offer(trails, trail);
                layer.add(new Kept(trail, next.spentKey, next.bonusesLeft));
            }
        }
        return layer;
    }
}
