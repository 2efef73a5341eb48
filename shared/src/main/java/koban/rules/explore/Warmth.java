package koban.rules.explore;

import java.util.List;

/** How near a visited tile is to the treasure. */
public enum Warmth {
    HOT,
    WARM,
    COOL,
    COLD;

    /** The warmth at a distance in steps, given a map's three warmth distances. */
    public static Warmth at(int steps, List<Integer> distances) {
        if (steps <= distances.get(0)) {
            return HOT;
        }
        if (steps <= distances.get(1)) {
            return WARM;
        }
        return steps <= distances.get(2) ? COOL : COLD;
    }
}
