package koban.analysis.fair;

import koban.analysis.deduction.Deduction;
import koban.analysis.fair.BlindBoard.Spot;
import koban.geometry.Pos;
import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/**
 * Under {@code sight}, looks for mounds: it goes where, for the energy, the most ground comes into view that the warmth
 * leaves possible. A step towards the best place only makes it better, so this never goes to and fro.
 */
final class Prospector {
    /** Added to a way's cost, so that a single cheap step does not outbid a real journey. */
    private static final int SETTING_OUT = 4;

    /** A place is weighed by no more ground around it than this, which bounds the work under a long sight. */
    private static final int WIDEST_LOOK = 8;

    /** What being sent back to the start is taken to cost. */
    private static final int SENT_BACK = 200;

    private final BlindBoard board;
    private final Deduction deduction;
    private final int look;
    private final int mostPromise;
    private @Nullable Leg best;
    private double bestScore;

    /** It takes the board over, and adds the penalties in view to its costs. */
    Prospector(PlayerView view, BlindBoard board, int sight) {
        this.board = board;
        look = Math.min(sight, WIDEST_LOOK);
        deduction = new Deduction(view);
        deduction.keepUnseen();
        mostPromise = 2 * look * (look + 1) + 1;
        for (Spot spot : board.spots) {
            board.costs[spot.tile()] += Math.max(0, -spot.gain()) + (spot.landing() == spot.tile() ? 0 : SENT_BACK);
        }
    }

    /** Null where no way leads to anything worth a look. */
    @Nullable
    Leg best() {
        return best;
    }

    /** Takes the legs cheapest first, and returns whether a place further on could be better. */
    boolean consider(Leg leg) {
        double price = leg.cost + SETTING_OUT;
        double score = promise(leg.entered) / price;
        if (score > bestScore) {
            bestScore = score;
            best = leg;
        }
        return mostPromise / price > bestScore;
    }

    private int promise(int tile) {
        Spot spot = board.actingAt(tile, board.burdens);
        if (board.moundAt(tile) != 0 || (spot != null && spot.isKey())) {
            return mostPromise;
        }
        Pos at = board.pos(board.landing(tile));
        return deduction.remainingWithin(at.x(), at.y(), look);
    }
}
