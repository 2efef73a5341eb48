package koban.live;

import koban.geometry.Direction;
import org.jspecify.annotations.Nullable;

/** What a line of chat asks for. */
public sealed interface ChatCommand {
    /** The commands that take no argument. The hunt itself heeds only the first two. */
    enum Word implements ChatCommand {
        START,
        STOP,
        STATS,
        TOP,
        HELP
    }

    /**
     * Steers the viewer's villager.
     *
     * @param heading null to stand still
     * @param tiles how far to walk that way
     */
    record Go(@Nullable Direction heading, int tiles) implements ChatCommand {
        public static final int ENDLESS = Integer.MAX_VALUE;
        public static final Go STAND = new Go(null, 0);
    }
}
