package koban.analysis.bots;

import java.util.List;
import java.util.Optional;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest ways that a player knows from where the avatar stands: over tiles that have been seen, counting known
 * penalties, and never through one that sends the avatar back. The map is searched only as far as the targets asked
 * for, and only once, so keep this while the view lasts. For one thread at a time.
 */
public final class Ways {
    /** Heavier penalties count as this much when ways are compared, which keeps sums within a search's range. */
    static final int HEAVIEST_PENALTY = 500_000;

    /** Enough to see that a target lies in a pocket, without searching the whole map from the avatar's side. */
    private static final int POCKET = 2_000;

    private final PlayerView view;
    private final WaySearch outward;
    private final WaySearch inward;

    public Ways(PlayerView view) {
        this.view = view;
        outward = new WaySearch(view.area());
        inward = new WaySearch(view.area());
        outward.start(view.at(), this::price);
    }

    /** Empty where no way is known. A way may cost more than the avatar has. */
    public Optional<Way> to(Pos target) {
        if (view.cost(target.x(), target.y()) < 0) {
            return Optional.empty();
        }
        inward.start(target, this::price);
        for (int tiles = 0; !outward.hasReached(target); tiles++) {
            boolean shutIn = tiles < POCKET && !inward.advance() && !inward.hasReached(view.at());
            if (shutIn || !outward.advance()) {
                return Optional.empty();
            }
        }
        List<Pos> tiles = outward.wayTo(target);
        long cost = 0;
        for (Pos tile : tiles.subList(1, tiles.size())) {
            cost += (long) view.cost(tile.x(), tile.y()) + loss(penaltyAt(view, tile.x(), tile.y()));
        }
        return Optional.of(new Way(tiles, cost));
    }

    /** The penalty that is known to be waiting on a tile. */
    static Feature.@Nullable Penalty penaltyAt(PlayerView view, int x, int y) {
        return view.feature(x, y) instanceof Feature.Penalty penalty && !view.isSpent(x, y) ? penalty : null;
    }

    private int price(int x, int y) {
        int cost = view.cost(x, y);
        if (cost < 0) {
            return WaySearch.BARRED;
        }
        Feature.Penalty penalty = penaltyAt(view, x, y);
        if (penalty != null && penalty.toStart()) {
            return WaySearch.DEAD_END;
        }
        return cost + Math.min(HEAVIEST_PENALTY, loss(penalty));
    }

    private int loss(Feature.@Nullable Penalty penalty) {
        return penalty == null ? 0 : view.energyLoss(penalty);
    }
}
