package koban.analysis.bots;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest ways that a player knows from where the avatar stands: over tiles that have been seen, by way of keys
 * and portals, counting known penalties, and never through one that sends the avatar back. For one thread at a time.
 */
public final class Ways {
    /** Heavier penalties count as this much when ways are compared, which keeps sums within a search's range. */
    static final int HEAVIEST_PENALTY = 500_000;

    /** Enough to see that a target lies in a pocket, without searching the whole map from the avatar's side. */
    private static final int POCKET = 2_000;

    private final PlayerView view;
    private final WaySearch search;

    public Ways(PlayerView view) {
        this.view = view;
        search = new WaySearch(view);
    }

    /**
     * Empty where no way is known. A way may cost more than the avatar has. It ends with a step onto the target, or
     * with a landing there where that would miss nothing.
     */
    public Optional<Way> to(Pos target) {
        if (target.equals(view.at())) {
            return Optional.of(way(List.of()));
        }
        if (view.groundCost(target.x(), target.y()) < 0 || isWalledIn(target)) {
            return Optional.empty();
        }
        boolean mayLand = view.feature(target.x(), target.y()) == null
                ? view.hasMounds() || !view.isVisited(target.x(), target.y()) || view.isSearched(target.x(), target.y())
                : view.isSpent(target.x(), target.y());
        int landing = WaySearch.NO_NODE;
        search.start(view, (x, y) -> price(x, y, target), false);
        while (search.advance()) {
            Pos entered = new Pos(search.x(), search.y());
            boolean lands = WaySearch.endOfStep(view, entered).equals(target);
            if (entered.equals(target) || (lands && mayLand)) {
                return Optional.of(way(search.stridesTo(search.node())));
            }
            landing = lands && landing == WaySearch.NO_NODE ? search.node() : landing;
        }
        return landing == WaySearch.NO_NODE ? Optional.empty() : Optional.of(way(search.stridesTo(landing)));
    }

    /** The penalty that is known to be waiting on a tile. */
    static Feature.@Nullable Penalty penaltyAt(PlayerView view, int x, int y) {
        return view.feature(x, y) instanceof Feature.Penalty penalty && !view.isSpent(x, y) ? penalty : null;
    }

    /** A penalty acts once, though a way to a key and back may cross it twice. */
    private Way way(List<Way.Stride> strides) {
        List<Pos> entered = strides.stream().map(Way.Stride::entered).toList();
        long ground = entered.stream()
                .mapToLong(at -> view.groundCost(at.x(), at.y()))
                .sum();
        long lost = entered.stream()
                .filter(at -> penaltyAt(view, at.x(), at.y()) != null)
                .distinct()
                .mapToLong(at -> loss(penaltyAt(view, at.x(), at.y())))
                .sum();
        return new Way(view.at(), strides, ground + lost);
    }

    private boolean isWalledIn(Pos target) {
        List<Pos> pocket = new ArrayList<>(List.of(target));
        Set<Pos> inside = new HashSet<>(pocket);
        for (int i = 0; i < pocket.size(); i++) {
            if (i == POCKET || pocket.get(i).equals(view.at())) {
                return false;
            }
            for (Direction way : Direction.ALL) {
                Pos next = pocket.get(i).step(way);
                if (view.groundCost(next.x(), next.y()) > 0 && inside.add(next)) {
                    pocket.add(next);
                }
            }
        }
        return view.featuresIn(view.area()).stream()
                .noneMatch(placed -> placed.feature() instanceof Feature.Portal portal && inside.contains(portal.to()));
    }

    private int price(int x, int y, Pos target) {
        int cost = view.groundCost(x, y);
        Feature.Penalty penalty = penaltyAt(view, x, y);
        boolean turnsBack = penalty != null && penalty.toStart() && !target.equals(new Pos(x, y));
        return cost < 0 || turnsBack ? WaySearch.BARRED : cost + Math.min(HEAVIEST_PENALTY, loss(penalty));
    }

    private int loss(Feature.@Nullable Penalty penalty) {
        return penalty == null ? 0 : view.energyLoss(penalty.energy());
    }
}
