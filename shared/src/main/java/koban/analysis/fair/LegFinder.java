package koban.analysis.fair;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Pace;
import koban.analysis.solver.TileQueue;
import org.jspecify.annotations.Nullable;

/** Finds the cheapest legs from a stance, and under a timer also the dearer ones that are shorter. */
final class LegFinder {
    private final BlindBoard board;
    private final TileQueue queue = new TileQueue();
    private final List<Leg> legs = new ArrayList<>();

    /** The last leg found into each tile, which has the fewest steps. */
    private final @Nullable Leg[] latest;

    LegFinder(BlindBoard board) {
        this.board = board;
        latest = new Leg[board.costs.length];
    }

    /** Shows each leg that the energy pays for, cheapest first, and walks on from those that pass. */
    void spread(Stance from, Predicate<Leg> walksOn, Budget budget) {
        legs.forEach(leg -> latest[leg.entered] = null);
        legs.clear();
        queue.clear();
        extend(new Leg(null, 0, from.tile(), 0, 0), from.tile(), from);
        while (!queue.isEmpty()) {
            budget.spend(2);
            Leg leg = legs.get(queue.take());
            if (walksOn.test(leg)) {
                extend(leg, board.landing(leg.entered), from);
            }
        }
    }

    private void extend(Leg leg, int at, Stance from) {
        int steps = from.steps() == Pace.NO_LIMIT ? 0 : leg.steps + 1;
        for (int side = 0; side < board.sides.length; side++) {
            int tile = at + board.sides[side];
            int cost = leg.cost + board.costs[tile];
            if (cost > from.energy() || !board.isOpen(tile, from.burdens())) {
                continue;
            }
            Leg rival = latest[tile];
            if (rival == null || steps < rival.steps) {
                Leg longer = new Leg(leg, side, tile, cost, steps);
                latest[tile] = longer;
                queue.add(legs.size(), cost);
                legs.add(longer);
            } else if (cost == rival.cost && steps == rival.steps && side < rival.side) {
                // Ties go the same way from wherever the walk began, so the rest of a leg is the leg found from there.
                rival.before = leg;
                rival.side = side;
            }
        }
    }
}
