package koban.analysis.solver;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest ways from stop to stop that cross no other stop. They are worked out only as far as a search asks, since
 * a large map has far too many.
 */
final class StopLinks {
    static final int ALL = Integer.MAX_VALUE;

    private static final int MOST_KEPT = 4_000_000;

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
    private final Map<Long, String> movesByLeg = new HashMap<>();
    private int movesKept;

    private final Flood flood;

    /** With few stops: the cost of each leg that is known, by {@link #leg}. */
    private final Map<Long, Integer> costsByLeg = new HashMap<>();

    private final int[] foundStops;
    private final int[] foundCosts;

    StopLinks(Grid grid, Bearings bearings) {
        this.grid = grid;
        this.bearings = bearings;
        fans = new Fan[grid.stops()];
        flood = new Flood(grid, bearings);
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
        long detour = few ? bearings.widestDetour() : Math.min(2 * (reach - least), bearings.widestDetour());
        long wider = Math.max(reach, least + detour);
        Fan fan = few
                ? complete(stop, quest.cap, wider, budget)
                : survey(stop, Math.min(2 * energy, quest.cap), wider, wanted, budget);
        kept += fan.stops.length - (known == null ? 0 : known.stops.length);
        if (kept > MOST_KEPT) {
            Arrays.fill(fans, null);
            kept = fan.stops.length;
        }
        fans[stop] = fan;
        return fan;
    }

    private Fan survey(int from, int radius, long reach, int wanted, Budget budget) {
        flood.start(from, radius, reach);
        int count = 0;
        int others = grid.firstLanding() - (from == Grid.HOME || from >= grid.firstLanding() ? 1 : 2);
        while (count < Math.min(wanted, others)) {
            int stop = flood.nextStop(budget);
            if (stop == Flood.NO_STOP) {
                break;
            }
            if (stop != from) {
                foundStops[count] = stop;
                foundCosts[count++] = flood.distance();
            }
        }
        int[] stops = Arrays.copyOf(foundStops, count);
        int[] costs = Arrays.copyOf(foundCosts, count);
        return new Fan(stops, costs, count == wanted ? flood.distance() - 1 : radius, reach);
    }

    /** Where stops are few, floods are large. Each goes only as far as the last leg that nothing else has shown. */
    private Fan complete(int from, int radius, long reach, Budget budget) {
        List<Integer> others = IntStream.range(Grid.HOME + 1, grid.firstLanding())
                .filter(stop -> stop != from)
                .boxed()
                .toList();
        for (int to : others) {
            if (grid.kind(to) == Grid.Kind.TREASURE) {
                bearings.clearWayFrom(from, budget).ifPresent(cost -> costsByLeg.put(leg(from, to), cost));
            }
        }
        flood.start(from, radius, reach);
        while (!others.stream().allMatch(to -> costsByLeg.containsKey(leg(from, to)))) {
            int to = flood.nextStop(budget);
            if (to == Flood.NO_STOP) {
                break;
            }
            keep(from, to);
        }
        ToIntFunction<Integer> cost = to -> Objects.requireNonNull(costsByLeg.get(leg(from, to)));
        List<Integer> stops = others.stream()
                .filter(to -> costsByLeg.containsKey(leg(from, to)))
                .sorted(Comparator.comparingInt(cost))
                .toList();
        return new Fan(
                stops.stream().mapToInt(to -> to).toArray(),
                stops.stream().mapToInt(cost).toArray(),
                radius,
                reach);
    }

    /** The way back is the same way, but pays for the other end. The moves are kept to spare another flood. */
    private void keep(int from, int to) {
        costsByLeg.put(leg(from, to), flood.distance());
        costsByLeg.putIfAbsent(
                leg(to, from), flood.distance() - grid.cost(grid.tileOf(to)) + grid.cost(grid.tileOf(from)));
        if (movesKept < MOST_KEPT) {
            movesKept += movesByLeg
                    .computeIfAbsent(leg(from, to), leg -> flood.movesTo(to))
                    .length();
        }
    }

    /** The moves of a leg whose cost is known. */
    String moves(int from, int to, int cost, Budget budget) {
        String known = movesByLeg.get(leg(from, to));
        if (known != null) {
            return known;
        }
        String back = movesByLeg.get(leg(to, from));
        if (back != null) {
            return reversed(back);
        }
        int end = grid.tileOf(to);
        flood.start(from, cost, (long) cost + bearings.leastFromTile(end, grid.cost(end)));
        for (int stop = flood.nextStop(budget); stop != to; stop = flood.nextStop(budget)) {
            if (stop == Flood.NO_STOP) {
                throw new IllegalStateException("the solver lost a way that it had found");
            }
        }
        return flood.movesTo(to);
    }

    private long leg(int from, int to) {
        return (long) from * grid.stops() + to;
    }

    private static String reversed(String moves) {
        StringBuilder back = new StringBuilder();
        for (int i = moves.length() - 1; i >= 0; i--) {
            back.append("DURL".charAt("UDLR".indexOf(moves.charAt(i))));
        }
        return back.toString();
    }
}
