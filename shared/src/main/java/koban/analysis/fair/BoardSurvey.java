package koban.analysis.fair;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import koban.analysis.fair.BlindBoard.Spot;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.Placed;
import koban.map.RouteEffects;
import koban.rules.PlayerView;

/** Makes a {@link BlindBoard} from a player's view, so that no plan can rest on a secret. */
final class BoardSurvey {
    /** What a tile out of sight is taken to cost. */
    private static final int UNSEEN_COST = 3;

    final BlindBoard board;

    /** What hidden penalties may still take, less those that an artifact shows and the board therefore has. */
    long reserve;

    private final PlayerView view;
    private final Set<KeyColor> locks = EnumSet.noneOf(KeyColor.class);

    /** The burdens below this one are the keys. It is 0 once all are given out. */
    private long nextBurden = 1L << KeyColor.values().length;

    BoardSurvey(PlayerView view, List<Pos> mounds) {
        this.view = view;
        board = new BlindBoard(view.area(), mounds, view.settings().warmth());
        reserve = view.reserve();
        for (int y = 0; y < view.area().height(); y++) {
            for (int x = 0; x < view.area().width(); x++) {
                int cost = view.groundCost(x, y);
                board.costs[board.tile(new Pos(x, y))] =
                        cost == PlayerView.UNSEEN ? UNSEEN_COST : Math.max(BlindBoard.WALL, cost);
            }
        }
        List<Placed> waiting = new ArrayList<>(view.featuresIn(view.area()));
        waiting.removeIf(placed -> view.isSpent(placed.at().x(), placed.at().y())
                || board.costs[board.tile(placed.at())] == BlindBoard.WALL);
        for (Placed placed : waiting) {
            if (placed.feature() instanceof Feature.Gate gate) {
                locks.add(gate.color());
            }
        }
        waiting.forEach(placed -> placed.feature().affect(new TileEffects(placed)));
    }

    private final class TileEffects implements RouteEffects {
        private final int tile;
        private final boolean hidden;

        TileEffects(Placed placed) {
            tile = board.tile(placed.at());
            hidden = placed.feature().hidden();
        }

        @Override
        public void gains(int energy) {
            long spent = energy == 0 ? 0 : newBurden();
            if (spent != 0) {
                board.add(new Spot(tile, spent, 0, energy, tile));
            }
        }

        @Override
        public void loses(int energy, boolean backToStart) {
            int loss = view.energyLoss(energy);
            reserve -= hidden ? energy : 0;
            if (backToStart) {
                // It may serve as a way home, so it is a burden both before and after it is spent.
                long fresh = newBurden();
                long spent = newBurden();
                if (spent == 0) {
                    board.costs[tile] = BlindBoard.WALL;
                } else {
                    board.add(new Spot(tile, fresh | spent, fresh, -loss, board.tile(view.start())));
                }
            } else if (loss > 0) {
                long fresh = newBurden();
                if (fresh == 0) {
                    board.costs[tile] += loss;
                } else {
                    board.add(new Spot(tile, fresh, fresh, -loss, tile));
                }
            }
        }

        @Override
        public void unlocks(KeyColor color) {
            // Out of sight, there may be a gate for any key.
            if (locks.contains(color) || view.settings().sight() != null) {
                board.add(new Spot(tile, burden(color), burden(color), 0, tile));
            }
        }

        @Override
        public void needsKey(KeyColor color) {
            board.addGate(tile, burden(color));
        }

        @Override
        public void leadsTo(Pos landing) {
            board.addPortal(tile, board.tile(landing));
        }
    }

    private static long burden(KeyColor missing) {
        return 1L << missing.ordinal();
    }

    /** None when there are no more, and the tile must be taken at its worst. */
    private long newBurden() {
        long burden = nextBurden;
        nextBurden <<= 1;
        board.exact &= burden != 0;
        return burden;
    }
}
