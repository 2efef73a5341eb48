package koban.analysis.bots;

import java.util.List;
import koban.analysis.deduction.Deduction;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.rules.PlayerView;

/** A way that a bot has set out on, and why. */
final class Errand {
    enum Aim {
        /** A bonus, a chest or a ruin. */
        FETCH,
        /** A place to read the warmth. */
        SCOUT,
        /** A tile where the treasure may be. */
        DIG
    }

    private final List<Way.Stride> way;
    private final Aim aim;
    private Pos expected;
    private int step;
    /** The strides before this one have been seen, and found to be as planned. */
    private int checked;

    Errand(PlayerView view, List<Way.Stride> way, Aim aim) {
        this.way = way;
        this.aim = aim;
        expected = view.at();
        while (checked < way.size() && groundCost(view, way.get(checked)) != PlayerView.UNSEEN) {
            checked++;
        }
    }

    /** The energy for all of it, as far as is known. */
    long cost(PlayerView view) {
        return way.stream()
                .mapToLong(stride -> groundCost(view, stride))
                .map(cost -> cost < 0 ? Planner.GUESS : cost)
                .sum();
    }

    /** Whether the avatar is where it should be, with a reason to go on and no bad news of the way. */
    boolean holds(PlayerView view, Deduction deduction, int purse) {
        if (step == way.size() || !view.at().equals(expected) || !isAsPlanned(view)) {
            return false;
        }
        Pos target = way.get(way.size() - 1).entered();
        boolean wanted = switch (aim) {
            case FETCH -> !view.isSpent(target.x(), target.y());
            case SCOUT -> true;
            case DIG -> !deduction.isRuledOut(target.x(), target.y());
        };
        return wanted && view.cost(direction()) <= purse;
    }

    Direction direction() {
        return way.get(step).move();
    }

    void stepTaken() {
        expected = way.get(step++).end();
    }

    private boolean isAsPlanned(PlayerView view) {
        for (; checked < way.size(); checked++) {
            Pos tile = way.get(checked).entered();
            int cost = view.cost(tile.x(), tile.y());
            if (cost == PlayerView.UNSEEN) {
                return true;
            }
            if (cost == TileMap.BLOCKED
                    || cost > Planner.GUESS
                    || Ways.penaltyAt(view, tile.x(), tile.y()) != null
                    || !WaySearch.endOfStep(view, tile).equals(way.get(checked).end())) {
                return false;
            }
        }
        return true;
    }

    private static int groundCost(PlayerView view, Way.Stride stride) {
        return view.groundCost(stride.entered().x(), stride.entered().y());
    }
}
