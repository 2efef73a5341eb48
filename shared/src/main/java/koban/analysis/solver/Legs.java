package koban.analysis.solver;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import koban.map.Direction;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest ways from stop to stop that cross no other stop. They are worked out only as far as a search asks, since
 * a large map has far too many.
 */
final class Legs {
    static final int ALL = Integer.MAX_VALUE;

    private static final int MOST_KEPT = 4_000_000;
    private static final int NO_STOP = -1;

    /** The legs from one stop, cheapest first. None is missing that costs no more than the radius and,
     * with the least way on to the treasure, no more than the reach. */
    static final class Fan {
        final int[] stops;
        final int[] costs;
        private final int radius;
        private final long reach;

        private Fan(int[] stops, int[] costs, int radius, long reach) {
            this.stops = stops;
            this.costs = costs;
            this.radius = radius;
            this.reach = reach;
        }
    }

    private final Grid grid;
    private final Bearings bearings;
    private final @Nullable Fan[] fans;
    private int kept;
    private final Map<Integer, String> movesByLeg = new HashMap<>();
    private int movesKept;

    // The state of the last flood. Clearing only what it touched keeps a small flood cheap on a large map.
    private final TileQueue queue = new TileQueue();
    private final byte[] enteredBy;
    private int[] touched = new int[1024];
    private int touchedCount;
    private int floodRadius;
    private long floodReach;

    private final int[] foundStops;
    private final int[] foundCosts;

    Legs(Grid grid, Bearings bearings) {
        this.grid = grid;
        this.bearings = bearings;
        fans = new Fan[grid.stops()];
        enteredBy = new byte[grid.size()];
        foundStops = new int[grid.stops()];
        foundCosts = new int[grid.stops()];
    }

    /**
     * At least the {@code wanted} cheapest of the legs that a quest may still use from a stop with this energy. Those
     * that cost more than the energy come last.
     */
    Fan from(int stop, int energy, int wanted, Quest quest, Budget budget) {
        int least = bearings.leastFrom(stop);
        int mostOnArrival = Math.min(energy, quest.energy - bearings.leastFromHome() + least);
        long reach = mostOnArrival + bearings.bonuses() - quest.goal();
        Fan known = fans[stop];
        if (known != null && known.reach >= reach && (known.radius >= energy || known.stops.length >= wanted)) {
            return known;
        }
        // Asking for more than is needed keeps the floods from one stop few, however slowly the energy there rises.
        boolean few = grid.hasFewStops();
        int radius = few ? quest.cap : Math.min(2 * energy, quest.cap);
        long detour = few ? bearings.widestDetour() : Math.min(2 * (reach - least), bearings.widestDetour());
        Fan fan = survey(stop, radius, Math.max(reach, least + detour), wanted, budget);
        kept += fan.stops.length - (known == null ? 0 : known.stops.length);
        if (kept > MOST_KEPT) {
            Arrays.fill(fans, null);
            kept = fan.stops.length;
        }
        fans[stop] = fan;
        return fan;
    }

    private Fan survey(int from, int radius, long reach, int wanted, Budget budget) {
        startFlood(from, radius, reach);
        int count = 0;
        int others = grid.stops() - (from == Grid.HOME ? 1 : 2);
        while (count < Math.min(wanted, others)) {
            int stop = nextStop(budget);
            if (stop == NO_STOP) {
                break;
            }
            if (stop != from) {
                foundStops[count] = stop;
                foundCosts[count++] = queue.distance();
                keepMoves(from, stop);
            }
        }
        int[] stops = Arrays.copyOf(foundStops, count);
        int[] costs = Arrays.copyOf(foundCosts, count);
        return new Fan(stops, costs, count == wanted ? queue.distance() - 1 : radius, reach);
    }

    /** Where floods are few and large, the moves are worth keeping to spare another. */
    private void keepMoves(int from, int to) {
        if (grid.hasFewStops() && movesKept < MOST_KEPT) {
            movesKept += movesByLeg
                    .computeIfAbsent(from * grid.stops() + to, leg -> trace(from, to))
                    .length();
        }
    }

    /** The moves of a leg whose cost is known. */
    String moves(int from, int to, int cost, Budget budget) {
        String known = movesByLeg.get(from * grid.stops() + to);
        if (known != null) {
            return known;
        }
        startFlood(from, cost, (long) cost + bearings.leastFromTile(grid.tileOf(to)));
        for (int stop = nextStop(budget); stop != to; stop = nextStop(budget)) {
            if (stop == NO_STOP) {
                throw new IllegalStateException("the solver lost a way that it had found");
            }
        }
        return trace(from, to);
    }

    private String trace(int from, int to) {
        StringBuilder backwards = new StringBuilder();
        int tile = grid.tileOf(to);
        do {
            int side = enteredBy[tile] - 1;
            backwards.append(Direction.ALL.get(side).letter());
            tile -= grid.sides[side];
        } while (tile != grid.tileOf(from));
        return backwards.reverse().toString();
    }

    /** The first tile is left unmarked, since a feature on the start is entered by stepping off and on again. */
    private void startFlood(int from, int radius, long reach) {
        for (int i = 0; i < touchedCount; i++) {
            enteredBy[touched[i]] = 0;
        }
        touchedCount = 0;
        queue.clear();
        floodRadius = radius;
        floodReach = reach;
        leave(grid.tileOf(from), 0);
    }

    private int nextStop(Budget budget) {
        while (!queue.isEmpty()) {
            budget.spend(2);
            int tile = queue.take();
            if (grid.isStop(tile)) {
                return grid.stopAt(tile);
            }
            leave(tile, queue.distance());
        }
        return NO_STOP;
    }

    private void leave(int tile, int distance) {
        if (touchedCount + grid.sides.length > touched.length) {
            touched = Arrays.copyOf(touched, Math.min(touched.length * 2, grid.size() + grid.sides.length));
        }
        for (int side = 0; side < grid.sides.length; side++) {
            int next = tile + grid.sides[side];
            if (enteredBy[next] == 0 && grid.cost(next) != Grid.WALL) {
                enteredBy[next] = (byte) (side + 1);
                touched[touchedCount++] = next;
                int total = distance + grid.cost(next);
                if (total <= floodRadius && (long) total + bearings.leastFromTile(next) <= floodReach) {
                    queue.add(next, total);
                }
            }
        }
    }
}
