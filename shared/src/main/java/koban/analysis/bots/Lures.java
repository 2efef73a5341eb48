package koban.analysis.bots;

import java.util.List;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Placed;
import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/** The features around a bot that are of a kind to draw it. It reads the map again only if that may show others. */
final class Lures {
    private static final int WITHIN = 32;

    private final Priorities priorities;
    private List<Placed> known = List.of();

    /** The area in which the known ones are all there will ever be. */
    private @Nullable Area settled;

    Lures(Priorities priorities) {
        this.priorities = priorities;
    }

    /** Some may be spent. */
    List<Placed> around(PlayerView view) {
        Pos at = view.at();
        Area area =
                view.area().intersection(new Area(at.x() - WITHIN, at.y() - WITHIN, 2 * WITHIN + 1, 2 * WITHIN + 1));
        boolean mayShowMore = view.settings().sight() != null || !view.items().isEmpty();
        if (mayShowMore || !area.equals(settled)) {
            known = view.featuresIn(area).stream()
                    .filter(placed -> priorities.isDrawnTo(placed.feature()))
                    .filter(placed -> mayShowMore || !placed.feature().hidden())
                    .toList();
            settled = mayShowMore ? null : area;
        }
        return known;
    }
}
