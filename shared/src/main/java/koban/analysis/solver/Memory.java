package koban.analysis.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import koban.analysis.solver.Grid.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Which handicaps a {@link Sweep} remembers at each stop. A handicap is a fact that can only hurt: a bonus or a portal
 * is spent, or a penalty or a portal is not. Forgetting one is therefore always in the player's favour.
 */
final class Memory {
    static final int FORGOTTEN = -1;

    private static final int MOST_HANDICAPS = 1024;

    /** A handicap that a trail profited from forgetting, and the first and last part of the trail that had it. */
    record Lesson(int stop, boolean spent, int first, int last) {}

    private final Grid grid;
    private final int[] spentBits;
    private final int[] freshBits;
    private final @Nullable BitSet[] remembered;
    private final List<Integer> stopOfBit = new ArrayList<>();

    Memory(Grid grid) {
        this.grid = grid;
        spentBits = new int[grid.stops()];
        freshBits = new int[grid.stops()];
        Arrays.fill(spentBits, FORGOTTEN);
        Arrays.fill(freshBits, FORGOTTEN);
        remembered = new BitSet[grid.stops()];
    }

    /** The length of a set of handicaps. */
    int words() {
        return Math.max(1, (stopOfBit.size() + Long.SIZE - 1) / Long.SIZE);
    }

    /** The bit that says that a stop is spent, or {@link #FORGOTTEN}. */
    int spentBit(int stop) {
        return spentBits[stop];
    }

    /** The bit that says that a stop is not yet spent, or {@link #FORGOTTEN}. */
    int freshBit(int stop) {
        return freshBits[stop];
    }

    /** The handicaps that a stop remembers. */
    long[] at(int stop) {
        BitSet bits = remembered[stop];
        return bits == null ? new long[words()] : Arrays.copyOf(bits.toLongArray(), words());
    }

    /** The handicaps of a game that has just begun. */
    long[] atStart() {
        long[] handicaps = at(Grid.HOME);
        for (int bit = 0; bit < stopOfBit.size(); bit++) {
            if (spentBits[stopOfBit.get(bit)] == bit) {
                handicaps[bit >> 6] &= ~(1L << (bit & 63));
            }
        }
        return handicaps;
    }

    /** For each bit, the energy that its handicap says is no longer to be had. */
    int[] losses() {
        return stopOfBit.stream()
                .mapToInt(stop -> grid.kind(stop) == Kind.BONUS ? grid.amount(stop) : 0)
                .toArray();
    }

    /** Remembers a handicap all along the part of a trail that had it. Returns false if there is no room for it. */
    boolean learn(Lesson lesson, Trails trails, Budget budget) {
        int[] bits = lesson.spent ? spentBits : freshBits;
        if (bits[lesson.stop] == FORGOTTEN) {
            if (stopOfBit.size() == MOST_HANDICAPS) {
                return false;
            }
            bits[lesson.stop] = stopOfBit.size();
            stopOfBit.add(lesson.stop);
        }
        for (int trail = lesson.last; trail != lesson.first; trail = trails.parent(trail)) {
            budget.spend(1);
            remember(trails.at(trail), bits[lesson.stop]);
        }
        remember(trails.at(lesson.first), bits[lesson.stop]);
        return true;
    }

    private void remember(int stop, int bit) {
        BitSet bits = remembered[stop];
        if (bits == null) {
            bits = new BitSet();
            remembered[stop] = bits;
        }
        bits.set(bit);
    }
}
