package koban.analysis.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import koban.analysis.solver.Grid.Kind;
import koban.map.TileMap;

/**
 * The tiles that moves alone are sure to get to in time, bonuses included. Each tile keeps only its richest way in, so a tile
 * that needs a cunning order of bonuses may be missed.
 */
public final class Reach {
    private final Grid grid;
    private final int cap;
    private final Trails trails;
    private final BitSet reached = new BitSet();
    private final int[] mostEnergy;
    private final int[] trailTo;

    /** What the way to each tile has cost since it last left home. */
    private final int[] walked;

    /** No fewer than the steps of the way to each tile, and of each seed. */
    private final int[] steps;

    private final Map<Integer, Integer> stepsOfSeed = new HashMap<>();
    private final int stepsAllowed;

    private final TileQueue queue = new TileQueue();

    /** Trails that have just gained energy or been sent home, and so start the next round. */
    private List<Integer> seeds = new ArrayList<>();

    /** The first trail to hold each set of keys. Each starts afresh, since it may go back over old ground. */
    private final Deque<Integer> keyHolders = new ArrayDeque<>(List.of(Trails.ROOT));

    private final BitSet keysTried = new BitSet();

    private Reach(TileMap map, Budget budget) {
        grid = new Grid(map, map.treasure(), budget);
        cap = map.settings().maxEnergy();
        trails = new Trails(grid, map.settings().energy());
        mostEnergy = new int[grid.size()];
        trailTo = new int[grid.size()];
        walked = new int[grid.size()];
        steps = new int[grid.size()];
        stepsAllowed = Pace.stepsAllowed(map.settings());
    }

    /** The tiles as {@code y * width + x}. Empty if the budget runs out. */
    public static Optional<BitSet> of(TileMap map, Budget budget) {
        try {
            Reach reach = new Reach(map, budget);
            while (map.cost(map.start()) != TileMap.BLOCKED && !reach.keyHolders.isEmpty()) {
                Arrays.fill(reach.mostEnergy, 0);
                reach.seeds.add(reach.keyHolders.remove());
                while (!reach.seeds.isEmpty() && !reach.trails.isFull()) {
                    reach.spread(budget);
                }
            }
            BitSet tiles = new BitSet();
            for (int y = 0; y < map.height(); y++) {
                for (int x = 0; x < map.width(); x++) {
                    if (reach.reached.get(reach.grid.tile(x, y))) {
                        tiles.set(y * map.width() + x);
                    }
                }
            }
            return Optional.of(tiles);
        } catch (Budget.Spent spent) {
            return Optional.empty();
        }
    }

    private void spread(Budget budget) {
        List<Integer> round = seeds;
        seeds = new ArrayList<>();
        queue.clear();
        for (int trail : round) {
            stand(
                    grid.tileOf(trails.at(trail)),
                    trails.energy(trail),
                    trails.cost(trail),
                    trail,
                    stepsOfSeed.getOrDefault(trail, 0));
        }
        while (!queue.isEmpty() && !trails.isFull()) {
            budget.spend(4);
            int tile = queue.take();
            if (cap - queue.distance() == mostEnergy[tile]) {
                for (int side = 0; side < Bands.SIDES; side++) {
                    enter(grid.beside(tile, side), tile, budget);
                }
            }
        }
    }

    private void enter(int tile, int from, Budget budget) {
        int arrival = mostEnergy[from] - grid.cost(tile);
        if (grid.cost(tile) == Grid.WALL || arrival < 0 || steps[from] >= stepsAllowed) {
            return;
        }
        if (grid.isStop(tile) && !grid.admits(grid.stopAt(tile), trails.keys(trailTo[from]))) {
            return;
        }
        reached.set(tile);
        int way = Math.min(cap, walked[from] + grid.cost(tile));
        if (grid.isStop(tile)) {
            enterStop(grid.stopAt(tile), arrival, way, trailTo[from], steps[from] + 1, budget);
        } else {
            stand(tile, arrival, way, trailTo[from], steps[from] + 1);
        }
    }

    private void enterStop(int stop, int arrival, int way, int trail, int taken, Budget budget) {
        int tile = grid.tileOf(stop);
        int after = grid.afterFirstEntry(stop, arrival, cap);
        int landing = grid.landing(stop, false);
        int keys = trails.keys(trail) | grid.keyAt(stop);
        if (landing != stop) {
            reached.set(grid.tileOf(landing));
            stand(grid.tileOf(landing), arrival, way, trail, taken);
            return;
        }
        if (keys != trails.keys(trail) && !keysTried.get(keys)) {
            keysTried.set(keys);
            keyHolders.add(trails.add(trail, stop, stop, way, arrival));
            stepsOfSeed.put(keyHolders.getLast(), taken);
        }
        if (grid.kind(stop) == Kind.TREASURE || Math.max(arrival, after) <= mostEnergy[tile]) {
            return;
        }
        trails.mark(trail, budget);
        if (trails.isSpent(stop)) {
            stand(tile, arrival, way, trail, taken);
            return;
        }
        if (grid.kind(stop) == Kind.SETBACK) {
            if (after > mostEnergy[grid.tileOf(Grid.HOME)]) {
                seed(trails.add(trail, stop, Grid.HOME, 0, after), taken);
            }
            // Sent home, the avatar can walk the same way again and find the setback spent.
            after -= way;
            taken += Math.min(taken, way);
        }
        if (after > mostEnergy[tile] && taken <= stepsAllowed) {
            int next = trails.add(trail, stop, stop, way, after);
            if (after > arrival) {
                seed(next, taken);
            } else {
                stand(tile, after, way, next, taken);
            }
        }
    }

    private void seed(int trail, int taken) {
        seeds.add(trail);
        stepsOfSeed.put(trail, taken);
    }

    private void stand(int tile, int energy, int way, int trail, int taken) {
        if (energy > mostEnergy[tile]) {
            reached.set(tile);
            mostEnergy[tile] = energy;
            walked[tile] = way;
            steps[tile] = taken;
            trailTo[tile] = trail;
            queue.add(tile, cap - energy);
        }
    }
}
