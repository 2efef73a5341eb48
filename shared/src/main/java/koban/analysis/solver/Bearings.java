package koban.analysis.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import koban.analysis.solver.Grid.Kind;
import koban.geometry.Direction;
import org.jspecify.annotations.Nullable;

/** How far every tile is from the treasure: at the least, and by a way that is sure to work. */
final class Bearings {
    /** More than any energy. Distances stop growing here, so that they stay lower bounds and never overflow. */
    private static final int FAR = 1_000_000_000;

    private static final int CUT_OFF = FAR + 1;

    private static final int BATCH = 256;

    private final Grid grid;
    private final int treasure;

    // Both hold the cost of entering a tile and going on to the treasure, or at most 0 where there is no way.
    // The first ignores penalties and gates; the second pays every penalty, and keeps off setbacks, gates and portals.
    private final int[] bare;
    private final int[] safe;

    /** As those, in steps. Only a timer that is tight needs it. */
    private int @Nullable [] steps;

    /** The setbacks and portals, by the tile that they lead to. */
    private final Map<Integer, List<Integer>> jumpsTo = new HashMap<>();

    /** No distance in any field is greater. */
    private int farthest;

    private final BitSet besideLanding = new BitSet();

    private final int[] leastFrom;
    private final int[] safeFrom;
    private final long bonuses;
    private final int leastFromAnyBonus;

    Bearings(Grid grid, int treasure, Budget budget) {
        this.grid = grid;
        this.treasure = treasure;
        for (int stop = 0; stop < grid.stops(); stop++) {
            int landing = grid.landing(stop, true);
            if (landing != stop) {
                jumpsTo.computeIfAbsent(grid.tileOf(landing), tile -> new ArrayList<>())
                        .add(stop);
                IntStream.range(0, Bands.SIDES)
                        .forEach(side -> besideLanding.set(grid.beside(grid.tileOf(landing), side)));
            }
        }
        bare = spread(tolls(false), budget);
        safe = areBareWaysSafe(budget) ? bare : spread(tolls(true), budget);
        leastFrom = new int[grid.stops()];
        safeFrom = new int[grid.stops()];
        Arrays.setAll(leastFrom, stop -> leastStanding(grid.tileOf(stop)));
        Arrays.setAll(safeFrom, stop -> onward(safe, grid.tileOf(stop)));
        if (!grid.hasAny(Kind.SETBACK, Kind.GATE, Kind.PORTAL)) {
            // From home nothing is spent yet, so every penalty on the way is paid at least once.
            leastFrom[Grid.HOME] = safeFrom[Grid.HOME];
        }
        long total = 0;
        int nearest = CUT_OFF;
        for (int stop = 0; stop < grid.stops(); stop++) {
            if (grid.kind(stop) == Kind.BONUS && bare[grid.tileOf(stop)] > 0) {
                total += grid.amount(stop);
                nearest = Math.min(nearest, leastFrom[stop]);
            }
        }
        bonuses = total;
        leastFromAnyBonus = nearest;
    }

    /** With few stops the bare ways seldom meet a penalty, and on a large map a second field is worth sparing. */
    private boolean areBareWaysSafe(Budget budget) {
        if (!grid.hasFewStops()) {
            return !grid.hasAny(Kind.PENALTY, Kind.SETBACK, Kind.GATE, Kind.PORTAL);
        }
        return IntStream.range(0, grid.stops()).allMatch(stop -> isBareWaySafe(stop, budget));
    }

    private boolean isBareWaySafe(int stop, Budget budget) {
        int tile = grid.tileOf(stop);
        if (onward(bare, tile) >= FAR) {
            return onward(bare, tile) == CUT_OFF;
        }
        do {
            budget.spend(1);
            tile = grid.beside(tile, nearestSide(bare, tile));
        } while (!grid.isStop(tile) || grid.kind(grid.stopAt(tile)) == Kind.BONUS);
        return tile == treasure;
    }

    /** A tile not yet reached holds minus its toll, so that the search touches one array and not two. */
    private int[] spread(int[] field, Budget budget) {
        TileQueue queue = new TileQueue();
        Map<Integer, Integer> portalTolls = new HashMap<>();
        for (int stop = 0; stop < grid.stops(); stop++) {
            if (grid.kind(stop) == Kind.PORTAL) {
                // No way leads across a portal, so only its landing may reach it.
                portalTolls.put(stop, field[grid.tileOf(stop)]);
                field[grid.tileOf(stop)] = Grid.WALL;
            }
        }
        field[treasure] = -field[treasure];
        queue.add(treasure, field[treasure]);
        int[] batch = new int[BATCH];
        while (!queue.isEmpty()) {
            int count = 0;
            do {
                budget.spend(2);
                int tile = queue.take();
                count = note(field, grid.beside(tile, Bands.UP), batch, count);
                count = note(field, grid.beside(tile, Bands.DOWN), batch, count);
                count = note(field, grid.beside(tile, Bands.LEFT), batch, count);
                count = note(field, grid.beside(tile, Bands.RIGHT), batch, count);
                if (besideLanding.get(tile)) {
                    reachJumps(tile, field, portalTolls, queue);
                }
            } while (queue.hasMoreAsNear() && count + Bands.SIDES <= BATCH);
            for (int i = 0; i < count; i++) {
                // A tile costs the same from every side, so the first way to it is the cheapest.
                int next = batch[i];
                if (field[next] < 0) {
                    field[next] = Math.min(FAR, queue.distance() - field[next]);
                    queue.add(next, field[next]);
                }
            }
        }
        farthest = Math.max(farthest, queue.distance());
        return field;
    }

    /** Adds a tile to a batch if it is not yet reached. As in a {@link Flood}, no branch waits for that read. */
    private static int note(int[] field, int tile, int[] batch, int count) {
        batch[count] = tile;
        return count + (field[tile] >>> 31);
    }

    private void reachJumps(int tile, int[] field, Map<Integer, Integer> portalTolls, TileQueue queue) {
        for (int side = 0; side < Bands.SIDES; side++) {
            for (int stop : jumpsTo.getOrDefault(grid.beside(tile, side), List.of())) {
                int from = grid.tileOf(stop);
                int toll = field[from] > 0 ? 0 : portalTolls.getOrDefault(stop, field[from]);
                if (toll < 0) {
                    field[from] = Math.min(FAR, queue.distance() - toll);
                    queue.add(from, field[from]);
                }
            }
        }
    }

    private int[] tolls(boolean safely) {
        int[] tolls = new int[grid.size()];
        for (int tile = 0; tile < tolls.length; tile++) {
            tolls[tile] = -grid.cost(tile);
        }
        for (int stop = 0; safely && stop < grid.stops(); stop++) {
            if (grid.kind(stop) == Kind.PENALTY) {
                tolls[grid.tileOf(stop)] -= grid.amount(stop);
            } else if (grid.landing(stop, true) != stop || grid.kind(stop) == Kind.GATE) {
                tolls[grid.tileOf(stop)] = Grid.WALL;
            }
        }
        return tolls;
    }

    private int onward(int[] field, int tile) {
        int side = nearestSide(field, tile);
        return side < 0 ? CUT_OFF : field[grid.beside(tile, side)];
    }

    private int nearestSide(int[] field, int tile) {
        int nearest = -1;
        int least = CUT_OFF;
        for (int side = 0; side < Bands.SIDES; side++) {
            int distance = field[grid.beside(tile, side)];
            if (distance > 0 && distance < least) {
                least = distance;
                nearest = side;
            }
        }
        return nearest;
    }

    /** Whether walls part the start from the treasure. */
    boolean isCutOff() {
        return leastFromHome() == CUT_OFF;
    }

    /** No way to the treasure costs less once a tile of this cost is entered. It falls by no more than a step costs. */
    int leastFromTile(int tile, int cost) {
        return bare[tile] <= 0 ? CUT_OFF : bare[tile] - cost;
    }

    /** Whether the treasure is too dear once a tile is entered. An ample sum spares a read from distant memory. */
    boolean isBeyond(long sum, int tile, int cost) {
        return sum < farthest && sum < leastFromTile(tile, cost);
    }

    /** No way to the treasure costs less for an avatar that stands on a tile. */
    int leastStanding(int tile) {
        return onward(bare, tile);
    }

    /** No way to the treasure takes fewer steps from a tile. */
    int fewestSteps(int tile, Budget budget) {
        if (steps == null) {
            steps = spread(Arrays.stream(tolls(false)).map(Integer::signum).toArray(), budget);
        }
        return onward(steps, tile);
    }

    /** The cost of the cheapest way from a stop to the treasure, if that is seen to cross no other stop. */
    OptionalInt clearWayFrom(int stop, Budget budget) {
        int tile = grid.tileOf(stop);
        int cost = onward(bare, tile);
        if (cost >= FAR) {
            return OptionalInt.empty();
        }
        do {
            budget.spend(1);
            tile = grid.beside(tile, nearestSide(bare, tile));
        } while (!grid.isStop(tile));
        return tile == treasure ? OptionalInt.of(cost) : OptionalInt.empty();
    }

    /** No way to the treasure costs less from this stop. */
    int leastFrom(int stop) {
        return leastFrom[stop];
    }

    /** The safe way costs at most this, whatever is spent. */
    int safeFrom(int stop) {
        return safeFrom[stop];
    }

    /** No route that beats the safe way from home strays further than this from the cheapest way. */
    long widestDetour() {
        return bonuses + safeFrom[Grid.HOME] - leastFromHome();
    }

    int leastFromHome() {
        return onward(bare, grid.tileOf(Grid.HOME));
    }

    /** The energy in all the bonuses that are not walled off. */
    long bonuses() {
        return bonuses;
    }

    /** No route that goes on from a stop ends with more, given the energy still to be had from bonuses. */
    long mostLeft(int stop, int energy, long bonusesLeft, int cap) {
        long lastBonusFillsUp = Math.max(energy - leastFrom[stop], cap - leastFromAnyBonus);
        return Math.min(energy + bonusesLeft - leastFrom[stop], lastBonusFillsUp);
    }

    void appendSafeWay(int stop, StringBuilder moves) {
        int tile = grid.tileOf(stop);
        do {
            int side = nearestSide(safe, tile);
            moves.append(Direction.ALL.get(side).letter());
            tile = grid.beside(tile, side);
        } while (tile != treasure);
    }
}
