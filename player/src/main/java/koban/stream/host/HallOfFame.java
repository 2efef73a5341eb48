package koban.stream.host;

import java.util.List;
import java.util.function.Predicate;
import koban.live.HuntView;
import koban.live.LiveHunt;
import koban.live.Standing;
import koban.live.Viewer;
import org.jspecify.annotations.Nullable;

/** The all-time best, for every tick between hunts. Ranking everyone is too slow for each, but a ban counts at once. */
final class HallOfFame {
    private static final int PLACES = 8;

    /** So soon after a timeout its viewer is back. */
    private static final int TICKS_KEPT = 10 * LiveHunt.TICKS_PER_SECOND;

    private final StatsBook stats;
    private final Predicate<Viewer> hidden;
    private List<Standing> best = List.of();
    private @Nullable Occasion rankedFor;

    private record Occasion(Viewer.Origin audience, int hunt, long period) {}

    HallOfFame(StatsBook stats, Predicate<Viewer> hidden) {
        this.stats = stats;
        this.hidden = hidden;
    }

    List<Standing> after(HuntView hunt, Viewer.Origin audience) {
        Occasion now = new Occasion(audience, hunt.number(), hunt.clock() / TICKS_KEPT);
        if (!now.equals(rankedFor) || best.stream().map(Standing::viewer).anyMatch(hidden)) {
            rankedFor = now;
            best = stats.best(audience)
                    .filter(standing -> !hidden.test(standing.viewer()))
                    .limit(PLACES)
                    .toList();
        }
        return best;
    }
}
