package koban.analysis.fair;

import java.util.Arrays;
import koban.analysis.solver.Budget;
import org.jspecify.annotations.Nullable;

/** The stances that are proven lost. Each stands for every stance on its tile that is no better in any way. */
final class DeadEnds {
    private static final int FIELDS = 3;
    private static final int MOST_A_TILE = 4096;

    private final long[] @Nullable [] byTile;
    private final int[] counts;

    DeadEnds(int tiles) {
        byTile = new long[tiles][];
        counts = new int[tiles];
    }

    /** A lost stance that this one is no better than. */
    @Nullable
    Stance covering(Stance stance, Budget budget) {
        long[] ends = byTile[stance.tile()];
        long otherMounds = ~stance.mounds();
        int size = counts[stance.tile()] * FIELDS;
        budget.spend(1 + size / FIELDS / 16);
        for (int i = size - FIELDS; i >= 0; i -= FIELDS) {
            if ((ends[i] & otherMounds) == 0
                    && (ends[i + 1] & ~stance.burdens()) == 0
                    && energy(ends[i + 2]) >= stance.energy()
                    && (int) ends[i + 2] >= stance.steps()) {
                return new Stance(stance.tile(), ends[i], ends[i + 1], energy(ends[i + 2]), (int) ends[i + 2]);
            }
        }
        return null;
    }

    /** Drops those that the new one covers, and the oldest when there are too many to look through. */
    void add(Stance lost, Budget budget) {
        int tile = lost.tile();
        long[] ends = byTile[tile] == null ? new long[4 * FIELDS] : byTile[tile];
        budget.spend(1 + counts[tile] / 8);
        int size = 0;
        for (int i = counts[tile] == MOST_A_TILE ? FIELDS : 0; i < counts[tile] * FIELDS; i += FIELDS) {
            if ((lost.mounds() & ~ends[i]) != 0
                    || (lost.burdens() & ~ends[i + 1]) != 0
                    || lost.energy() < energy(ends[i + 2])
                    || lost.steps() < (int) ends[i + 2]) {
                ends[size++] = ends[i];
                ends[size++] = ends[i + 1];
                ends[size++] = ends[i + 2];
            }
        }
        ends = size == ends.length ? Arrays.copyOf(ends, 2 * size) : ends;
        ends[size] = lost.mounds();
        ends[size + 1] = lost.burdens();
        ends[size + 2] = (long) lost.energy() << Integer.SIZE | lost.steps();
        byTile[tile] = ends;
        counts[tile] = size / FIELDS + 1;
    }

    private static int energy(long means) {
        return (int) (means >> Integer.SIZE);
    }
}
