package koban.analysis.fair;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import koban.geometry.Pos;
import koban.map.Placed;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/** Does just what {@link Hints} would say all through one game, and searches only when there is news, which under sight any step may bring. */
public final class HintFollower {
    /**
     * The courses set in games that began alike, on the same map with the same loadout. Such games go the same way until
     * they are shown different things. For any number of threads.
     */
    public static final class Logbook {
        private final Map<Entry, Page> pages = new ConcurrentHashMap<>();
    }

    private record Entry(Pos at, int steps, int energy, News news, List<Warmth> felt) {}

    private record Page(String moves, Logbook later) {}

    private record News(List<Pos> mounds, List<Placed> waiting, long reserve, long ryo) {
        static News in(PlayerView view) {
            List<Placed> waiting = view.featuresIn(view.area()).stream()
                    .filter(placed -> !view.isSpent(placed.at().x(), placed.at().y()))
                    .toList();
            return new News(view.mounds(), waiting, view.reserve(), view.ryo());
        }
    }

    private Logbook logbook;
    private String moves = "";
    private @Nullable PlayerView lastView;
    private @Nullable News lastNews;
    private int expectedEnergy;

    public HintFollower(Logbook logbook) {
        this.logbook = logbook;
    }

    /** Empty where no way leads to a mound. The game must be under way, on a map with mounds. */
    public Optional<Action> next(PlayerView view) {
        News news = News.in(view);
        if (moves.isEmpty()
                || lastView == null
                || !news.equals(lastNews)
                || view.energy() != expectedEnergy
                || view.settings().sight() != null) {
            Page page = logbook.pages.computeIfAbsent(
                    new Entry(view.at(), view.steps(), view.energy(), news, felt(view)),
                    entry -> new Page(new Navigator(view).course().moves(), new Logbook()));
            moves = page.moves;
            logbook = page.later;
        }
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        Action action = Hints.towards(view, moves);
        if (action instanceof Action.Move move && move.direction().letter() == moves.charAt(0)) {
            moves = moves.substring(1);
            expectedEnergy = view.energy() - view.cost(move.direction());
        } else {
            moves = "";
        }
        lastView = view;
        lastNews = news;
        return Optional.of(action);
    }

    /** The warmth since the last action. Without sight, the mounds that are left tell all of it that matters. */
    private List<Warmth> felt(PlayerView view) {
        if (view.settings().sight() == null) {
            return List.of();
        }
        List<Pos> tiles = lastView == null ? List.of(view.at()) : view.visitedSince(lastView);
        return tiles.stream()
                .flatMap(at -> Stream.ofNullable(view.warmth(at.x(), at.y())))
                .toList();
    }
}
