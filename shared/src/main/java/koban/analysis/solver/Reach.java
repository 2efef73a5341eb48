package koban.analysis.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import koban.analysis.solver.Grid.Kind;
import koban.map.TileMap;

/**
 * The tiles that moves alone are sure to get to, bonuses included. Each tile keeps only its richest way in, so a tile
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

    private final TileQueue queue = new TileQueue();

    /** Trails that have just gained energy or been sent home, and so start the next round. */
    private List<Integer> seeds = new ArrayList<>(List.of(Trails.ROOT));

    private Reach(TileMap map, Budget budget) {
        grid = new Grid(map, budget);
        cap = map.settings().maxEnergy();
        trails = new Trails(grid, map.settings().energy());
        mostEnergy = new int[grid.size()];
        trailTo = new int[grid.size()];
        walked = new int[grid.size()];
    }

    /** The tiles as {@code y * width + x}. Empty if the budget runs out. */
    public static Optional<BitSet> of(TileMap map, Budget budget) {
        try {
            Reach reach = new Reach(map, budget);
            while (map.cost(map.start()) != TileMap.BLOCKED && !reach.seeds.isEmpty() && !reach.trails.isFull()) {
                reach.spread(budget);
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
            stand(grid.tileOf(trails.at(trail)), trails.energy(trail), trails.cost(trail), trail);
        }
        while (!queue.isEmpty() && !trails.isFull()) {
            budget.spend(4);
            int tile = queue.take();
            if (cap - queue.distance() == mostEnergy[tile]) {
                for (int side : grid.sides) {
                    enter(tile + side, tile, budget);
                }
            }
        }
    }

    private void enter(int tile, int from, Budget budget) {
        int arrival = mostEnergy[from] - grid.cost(tile);
        if (grid.cost(tile) == Grid.WALL || arrival < 0) {
            return;
        }
        reached.set(tile);
        int way = Math.min(cap, walked[from] + grid.cost(tile));
        if (grid.isStop(tile)) {
            enterStop(grid.stopAt(tile), arrival, way, trailTo[from], budget);
        } else {
            stand(tile, arrival, way, trailTo[from]);
        }
    }

    private void enterStop(int stop, int arrival, int way, int trail, Budget budget) {
        int tile = grid.tileOf(stop);
        int after = grid.afterFirstEntry(stop, arrival, cap);
        if (grid.kind(stop) == Kind.TREASURE || Math.max(arrival, after) <= mostEnergy[tile]) {
            return;
        }
        trails.mark(trail, budget);
        if (trails.isSpent(stop)) {
            stand(tile, arrival, way, trail);
            return;
        }
        if (grid.kind(stop) == Kind.PORTAL) {
            if (after > mostEnergy[grid.tileOf(Grid.HOME)]) {
                seeds.add(trails.add(trail, stop, Grid.HOME, 0, after));
            }
            // Sent home, the avatar can walk the same way again and find the portal spent.
            after -= way;
        }
        if (after > mostEnergy[tile]) {
            int next = trails.add(trail, stop, stop, way, after);
            if (after > arrival) {
                seeds.add(next);
            } else {
                stand(tile, after, way, next);
            }
        }
    }

    private void stand(int tile, int energy, int way, int trail) {
        if (energy > mostEnergy[tile]) {
            reached.set(tile);
            mostEnergy[tile] = energy;
            walked[tile] = way;
            trailTo[tile] = trail;
            queue.add(tile, cap - energy);
        }
    }
}
