package koban.board;

import koban.board.art.Hues;

/** The cost heat map's colours. They darken steadily as they redden, so they can be read without telling hues apart. */
final class Heat {
    private static final int[] RAMP = {0xfffbd0, 0xfcc254, 0xee6a32, 0xb02458, 0x481860};
    private static final int[] BY_COST = new int[65];

    static {
        for (int cost = 1; cost < BY_COST.length; cost++) {
            double place = Math.log(cost) / Math.log(BY_COST.length) * (RAMP.length - 1);
            int step = (int) place;
            BY_COST[cost] = Hues.veil(Hues.mix(RAMP[step], RAMP[step + 1], place - step), 0.8);
        }
    }

    private Heat() {}

    /** An ARGB wash; clear for a tile that has no cost. */
    static int of(int cost) {
        return BY_COST[Math.max(0, Math.min(cost, BY_COST.length - 1))];
    }
}
