package koban.stream.host;

import java.util.List;
import java.util.function.Predicate;
import koban.live.Standing;
import koban.live.Viewer;
import org.jspecify.annotations.Nullable;

/** The all-time best, for every tick between hunts. They are ranked once a hunt, and a ban counts at once. */
final class HallOfFame {
    private static final int PLACES = 8;

    private final StatsBook stats;
    private final Predicate<Viewer> hidden;
    private List<Standing> ranked = List.of();
    private Viewer.@Nullable Origin rankedFor;
    private int rankedAfter;

    HallOfFame(StatsBook stats, Predicate<Viewer> hidden) {
        this.stats = stats;
        this.hidden = hidden;
    }

    List<Standing> after(int huntNumber, Viewer.Origin origin) {
        if (origin != rankedFor || huntNumber != rankedAfter) {
            ranked = stats.best(origin).toList();
            rankedFor = origin;
            rankedAfter = huntNumber;
        }
        return ranked.stream()
                .filter(standing -> !hidden.test(standing.viewer()))
                .limit(PLACES)
                .toList();
    }
}
