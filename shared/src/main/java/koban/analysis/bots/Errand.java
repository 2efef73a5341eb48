package koban.analysis.bots;

import java.util.List;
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

    private final List<Pos> way;
    private final Aim aim;
    private int step;

    /** The tiles before this one have been seen, and found to be as planned. */
    private int checked;

    Errand(List<Pos> way, Aim aim) {
        this.way = way;
        this.aim = aim;
    }

    /** The energy for all of it, as far as is known. */
    long cost(PlayerView view) {
        return way.stream()
                .skip(1)
                .mapToLong(tile -> view.cost(tile.x(), tile.y()))
                .map(cost -> cost < 0 ? Planner.GUESS : cost)
                .sum();
    }

    /** Notes how much of the way the plan could see. */
    void setOut(PlayerView view) {
        while (checked < way.size()
                && view.isSeen(way.get(checked).x(), way.get(checked).y())) {
            checked++;
        }
    }

    /** Whether the avatar is where it should be, with a reason to go on and no bad news of the way. */
    boolean holds(PlayerView view, Deduction deduction, int purse) {
        if (step + 1 == way.size() || !view.at().equals(way.get(step)) || !isAsPlanned(view)) {
            return false;
        }
        Pos target = way.get(way.size() - 1);
        boolean wanted = switch (aim) {
            case FETCH -> !view.isSpent(target.x(), target.y());
            case SCOUT -> true;
            case DIG -> !deduction.isRuledOut(target.x(), target.y());
        };
        return wanted && view.cost(direction()) <= purse;
    }

    Direction direction() {
        return Way.between(way.get(step), way.get(step + 1));
    }

    void stepTaken() {
        step++;
    }

    private boolean isAsPlanned(PlayerView view) {
        for (; checked < way.size(); checked++) {
            Pos tile = way.get(checked);
            int cost = view.cost(tile.x(), tile.y());
            if (cost == PlayerView.UNSEEN) {
                return true;
            }
            if (cost == TileMap.BLOCKED || cost > Planner.GUESS || Ways.penaltyAt(view, tile.x(), tile.y()) != null) {
                return false;
            }
        }
        return true;
    }
}
