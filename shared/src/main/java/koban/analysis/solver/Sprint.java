package koban.analysis.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.analysis.solver.Grid.Kind;
import koban.geometry.Direction;
import org.jspecify.annotations.Nullable;

/**
 * Searches step by step, for a timer that the cheapest legs do not fit. After each step it keeps only the most hopeful
 * runners, ever more of them; a search that had to drop none is a proof.
 */
final class Sprint {
    private static final int FIRST_WIDTH = 16;
    private static final int MOST_PLACES = 1 << 20;
    private static final int STEPS_A_RUNNER = 40;

    private record Place(int tile, BitSet spent, int keys) {}

    private record Runner(@Nullable Runner before, int side, Place place, int energy, long bonusesLeft) {}

    private final Quest quest;
    private final Grid grid;
    private final Bearings bearings;

    /** A runner that comes later to a place is worth following only with more energy. */
    private final Map<Place, Integer> mostEnergy = new HashMap<>();

    /** Stops are numbered as they are met, which keeps the sets short on a map that has thousands. */
    private final Map<Integer, Integer> bits = new HashMap<>();

    private Sprint(Quest quest) {
        this.quest = quest;
        grid = quest.land.grid();
        bearings = quest.land.bearings();
    }

    /** Returns whether the quest's answer is final. It may not be where the search ran out of room. */
    static boolean settle(Quest quest, Budget budget) {
        for (int width = FIRST_WIDTH; width <= MOST_PLACES; width *= 4) {
            if (new Sprint(quest).run(width, budget) || quest.isSettled()) {
                return true;
            }
        }
        return false;
    }

    private boolean run(int width, Budget budget) {
        Place home = new Place(grid.tileOf(Grid.HOME), new BitSet(), 0);
        List<Runner> runners = List.of(new Runner(null, 0, home, quest.energy, bearings.bonuses()));
        boolean whole = true;
        for (int left = quest.land.stepsAllowed() - 1; !runners.isEmpty() && !quest.isSettled(); left--) {
            Map<Place, Runner> next = new LinkedHashMap<>();
            for (Runner runner : runners) {
                budget.spend(STEPS_A_RUNNER);
                for (int side = 0; side < Bands.SIDES; side++) {
                    step(runner, side, left, next, budget);
                }
            }
            runners = new ArrayList<>(next.values());
            if (runners.size() > width) {
                runners.sort(
                        Comparator.comparingInt(runner -> bearings.leastStanding(runner.place.tile) - runner.energy));
                runners = runners.subList(0, width);
                whole = false;
            }
            runners.forEach(runner -> mostEnergy.put(runner.place, runner.energy));
            if (mostEnergy.size() > MOST_PLACES) {
                return false;
            }
        }
        return whole;
    }

    private void step(Runner from, int side, int stepsLeft, Map<Place, Runner> next, Budget budget) {
        int tile = grid.beside(from.place.tile, side);
        int energy = from.energy - grid.cost(tile);
        if (grid.cost(tile) == Grid.WALL || energy < 0) {
            return;
        }
        BitSet spent = from.place.spent;
        int keys = from.place.keys;
        long bonusesLeft = from.bonusesLeft;
        if (grid.isStop(tile)) {
            int stop = grid.stopAt(tile);
            if (grid.kind(stop) == Kind.TREASURE) {
                if (energy >= quest.goal()) {
                    quest.accept(plan(new Runner(from, side, new Place(tile, spent, keys), energy, bonusesLeft)));
                }
                return;
            }
            if (!grid.admits(stop, keys)) {
                return;
            }
            keys |= grid.keyAt(stop);
            int bit = bits.computeIfAbsent(stop, met -> bits.size());
            boolean first = !spent.get(bit) && (grid.amount(stop) > 0 || grid.kind(stop) == Kind.SETBACK);
            tile = grid.tileOf(grid.landing(stop, first));
            if (first) {
                spent = (BitSet) spent.clone();
                spent.set(bit);
                energy = grid.afterFirstEntry(stop, energy, quest.cap);
                bonusesLeft -= grid.kind(stop) == Kind.BONUS ? grid.amount(stop) : 0;
            }
        }
        Place place = new Place(tile, spent, keys);
        if (energy + bonusesLeft - bearings.leastStanding(tile) >= quest.goal()
                && bearings.fewestSteps(tile, budget) <= stepsLeft
                && energy > mostEnergy.getOrDefault(place, 0)) {
            Runner runner = new Runner(from, side, place, energy, bonusesLeft);
            next.merge(place, runner, (old, fresh) -> fresh.energy > old.energy ? fresh : old);
        }
    }

    private Plan plan(Runner winner) {
        Deque<Runner> steps = new ArrayDeque<>();
        for (Runner runner = winner; runner.before != null; runner = runner.before) {
            steps.push(runner);
        }
        Trails trails = new Trails(grid, quest.energy);
        StringBuilder moves = new StringBuilder();
        int trail = Trails.ROOT;
        int tile = grid.tileOf(Grid.HOME);
        int cost = 0;
        BitSet met = new BitSet();
        for (Runner runner : steps) {
            moves.append(Direction.ALL.get(runner.side).letter());
            int entered = grid.beside(tile, runner.side);
            cost += grid.cost(entered);
            tile = runner.place.tile;
            if (grid.isStop(entered)) {
                int stop = grid.stopAt(entered);
                trail = trails.add(trail, stop, grid.landing(stop, !met.get(stop)), cost, runner.energy);
                met.set(stop);
                cost = 0;
            }
        }
        return new Plan(quest.land, trails, trail, moves.toString());
    }
}
