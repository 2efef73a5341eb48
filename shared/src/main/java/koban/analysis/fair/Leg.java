package koban.analysis.fair;

import koban.geometry.Direction;
import org.jspecify.annotations.Nullable;

/** A walk over tiles that tell nothing and do nothing, and then into one more. */
final class Leg {
    final int entered;
    final int cost;
    final int steps;

    @Nullable
    Leg before;

    int side;

    Leg(@Nullable Leg before, int side, int entered, int cost, int steps) {
        this.before = before;
        this.side = side;
        this.entered = entered;
        this.cost = cost;
        this.steps = steps;
    }

    String moves() {
        StringBuilder backwards = new StringBuilder();
        for (Leg leg = this; leg.before != null; leg = leg.before) {
            backwards.append(Direction.ALL.get(leg.side).letter());
        }
        return backwards.reverse().toString();
    }
}
