package koban.live;

import koban.geometry.Area;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.live.ground.Anchor;
import org.jspecify.annotations.Nullable;

/** What a line of chat asks for. */
public sealed interface ChatCommand {
    /** The commands that take no argument. The hunt itself heeds only the first four. */
    enum Word implements ChatCommand {
        START,
        STOP,
        JOIN,
        ME,
        STATS,
        TOP,
        HELP,
        /** A {@code go} that names no way or place. */
        GO_WHERE
    }

    /** Gives the viewer's villager a new course. */
    sealed interface Steer extends ChatCommand {}

    /**
     * Walks straight on.
     *
     * @param heading null to stand still
     * @param tiles how far to walk that way
     */
    record Go(@Nullable Direction heading, int tiles) implements Steer {
        public static final int ENDLESS = Integer.MAX_VALUE;
        public static final Go STAND = new Go(null, 0);
    }

    /** Walks diagonally until told otherwise. */
    record Slant(Direction vertical, Direction horizontal) implements Steer {}

    /**
     * Walks the quickest way to the tile so many paces from a place.
     *
     * @param place null to count from the villager
     */
    record GoTo(@Nullable Anchor place, int east, int south) implements Steer {
        Pos goal(Pos villager, Area map) {
            Pos goal = (place == null ? villager : place.at()).plus(east, south);
            return new Pos(
                    Math.max(0, Math.min(map.width() - 1, goal.x())),
                    Math.max(0, Math.min(map.height() - 1, goal.y())));
        }
    }
}
