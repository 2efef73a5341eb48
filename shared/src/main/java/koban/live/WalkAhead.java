package koban.live;

import java.util.List;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** What a villager has left to walk. */
sealed interface WalkAhead {
    /** The next step from a tile; null if there is none. */
    default @Nullable Direction wayFrom(TileMap map, Pos at) {
        return null;
    }

    /** What is left once that step is begun. */
    default WalkAhead after(Direction step) {
        return this;
    }

    /** The tile that it is bound for, if it was given one. */
    default @Nullable Pos goal() {
        return null;
    }

    enum Still implements WalkAhead {
        STILL
    }

    /** Stands until a tick has the time to find the way. */
    record Unrouted(Pos goal) implements WalkAhead {}

    record Routed(Pos goal, List<Direction> steps, int taken, WalkAhead then) implements WalkAhead {
        @Override
        public Direction wayFrom(TileMap map, Pos at) {
            return steps.get(taken);
        }

        @Override
        public WalkAhead after(Direction step) {
            return taken + 1 < steps.size() ? new Routed(goal, steps, taken + 1, then) : then;
        }
    }

    /** Takes two headings in turn, and keeps to one while the other is blocked. */
    record Zigzag(Direction next, Direction other) implements WalkAhead {
        @Override
        public @Nullable Direction wayFrom(TileMap map, Pos at) {
            if (isOpen(map, at.step(next))) {
                return next;
            }
            return isOpen(map, at.step(other)) ? other : null;
        }

        @Override
        public WalkAhead after(Direction step) {
            return step == next ? new Zigzag(other, step) : this;
        }
    }

    /** Goes straight on, or else aside toward the nearest gap. */
    record Straight(Direction heading, int tiles) implements WalkAhead {
        /** How far to the side a villager looks for a way past an obstacle. */
        private static final int DETOUR = 3;

        @Override
        public @Nullable Direction wayFrom(TileMap map, Pos at) {
            if (isOpen(map, at.step(heading))) {
                return heading;
            }
            Direction one = heading.dx() == 0 ? Direction.RIGHT : Direction.DOWN;
            Direction other = heading.dx() == 0 ? Direction.LEFT : Direction.UP;
            int oneGap = stepsToGap(map, at, one);
            int otherGap = stepsToGap(map, at, other);
            if (Math.min(oneGap, otherGap) > DETOUR) {
                return null;
            }
            return oneGap <= otherGap ? one : other;
        }

        @Override
        public WalkAhead after(Direction step) {
            if (step != heading || tiles == ChatCommand.Go.ENDLESS) {
                return this;
            }
            return tiles > 1 ? new Straight(heading, tiles - 1) : Still.STILL;
        }

        private int stepsToGap(TileMap map, Pos at, Direction side) {
            Pos aside = at.step(side);
            for (int steps = 1; steps <= DETOUR && isOpen(map, aside); steps++, aside = aside.step(side)) {
                if (isOpen(map, aside.step(heading))) {
                    return steps;
                }
            }
            return Integer.MAX_VALUE;
        }
    }

    private static boolean isOpen(TileMap map, Pos tile) {
        return map.cost(tile) != TileMap.BLOCKED;
    }
}
