package koban.analysis.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import koban.analysis.solver.Grid.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Which handicaps a {@link Sweep} remembers at each stop. A handicap is a fact that can only hurt: a bonus or a setback
 * is spent, or a penalty or a setback is not, or a key is missing. Forgetting one is therefore always in the player's favour.
 */
final class Memory {
    static final int FORGOTTEN = -1;

    private static final int MOST_HANDICAPS = 1024;

    /** A handicap that this many sweeps had to teach is spreading one stop a sweep, and is remembered everywhere. */
    private static final int PATIENCE = 6;

    /** A handicap that a trail profited from forgetting, and the first and last part of the trail that had it. */
    record Lesson(int stop, boolean spent, int first, int last) {}

    private final Grid grid;
    private final int[] spentBits;
    private final int[] freshBits;
    private final @Nullable BitSet[] remembered;
    private final List<Integer> stopOfBit = new ArrayList<>();
    private final int[] timesTaught = new int[MOST_HANDICAPS];
    private final BitSet everywhere = new BitSet();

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

    /** The bit that says that a stop is not yet spent or its key not yet held, or {@link #FORGOTTEN}. */
    int freshBit(int stop) {
        return freshBits[grid.spokesman(stop)];
    }

    /** The handicaps that a stop remembers. */
    long[] at(int stop) {
        BitSet bits = (BitSet) everywhere.clone();
        if (remembered[stop] != null) {
            bits.or(remembered[stop]);
        }
        return Arrays.copyOf(bits.toLongArray(), words());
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

    /** Takes in the lessons of a sweep. Returns false if there was room for none. */
    boolean learn(List<Lesson> lessons, Trails trails, Budget budget) {
        BitSet taught = new BitSet();
        for (Lesson lesson : lessons) {
            int bit = bitFor(lesson);
            if (bit != FORGOTTEN) {
                taught.set(bit);
                for (int trail = lesson.last; trail != lesson.first; trail = trails.parent(trail)) {
                    budget.spend(1);
                    remember(trails.at(trail), bit);
                }
                remember(trails.at(lesson.first), bit);
            }
        }
        taught.stream().forEach(bit -> everywhere.set(bit, ++timesTaught[bit] >= PATIENCE));
        return !taught.isEmpty();
    }

    private int bitFor(Lesson lesson) {
        int[] bits = lesson.spent ? spentBits : freshBits;
        if (bits[lesson.stop] == FORGOTTEN && stopOfBit.size() < MOST_HANDICAPS) {
            bits[lesson.stop] = stopOfBit.size();
            stopOfBit.add(lesson.stop);
        }
        return bits[lesson.stop];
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
