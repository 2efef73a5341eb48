package koban.analysis.fair;

import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/** What puts a map beyond the proof of fair play. */
public enum Obstacle {
    SIGHT,
    /** A hidden penalty sends back to the start, which no reserve can make up for. */
    HIDDEN_WAY_BACK,
    TOO_LARGE,
    /** There are too many bonuses and penalties in view to prove that no plan exists. One may still be found. */
    TOO_MANY_TILES;

    /** The search keeps about this many numbers for each tile, and one more for each mound. */
    private static final int NUMBERS_A_TILE = 16;

    private static final long MOST_NUMBERS = 40_000_000;

    static @Nullable Obstacle of(PlayerView view, int mounds) {
        if (view.settings().sight() != null) {
            return SIGHT;
        }
        return view.hidesWayBack() ? HIDDEN_WAY_BACK : isTooLarge(view, mounds) ? TOO_LARGE : null;
    }

    static boolean isTooLarge(PlayerView view, int mounds) {
        return (long) view.area().width() * view.area().height() * (NUMBERS_A_TILE + mounds) > MOST_NUMBERS;
    }
}
