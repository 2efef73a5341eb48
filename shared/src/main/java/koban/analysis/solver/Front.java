package koban.analysis.solver;

import java.util.Arrays;
import java.util.BitSet;

/** Trails at one stop that no other there beats. One beats another with no less energy and no further handicap. */
final class Front {
    /** Past this many, comparing costs more than it saves. The first to come have the fewest handicaps anyway. */
    private static final int MOST = 256;

    /** The handicaps that this stop remembers. */
    final long[] remembered;

    private final int words;
    private int[] trails = new int[4];
    private int[] energies = new int[4];
    private long[] handicaps;
    private int size;

    Front(long[] remembered) {
        this.remembered = remembered;
        words = remembered.length;
        handicaps = new long[trails.length * words];
    }

    boolean beats(int energy, long[] set, Budget budget) {
        long absent = ~set[0];
        int i = size - 1;
        while (i >= 0 && !((handicaps[i * words] & absent) == 0 && energies[i] >= energy && isWithin(i, set))) {
            i--;
        }
        budget.spend(1 + (size - i) / 8);
        return i >= 0;
    }

    /** Adds a trail that is not beaten, and moves those that it beats to {@code beaten}. */
    void add(int trail, int energy, long[] set, BitSet beaten, Budget budget) {
        budget.spend(4 + size / 8);
        for (int i = size - 1; i >= 0; i--) {
            if ((set[0] & ~handicaps[i * words]) == 0 && energies[i] <= energy && covers(i, set)) {
                beaten.set(trails[i]);
                size--;
                put(i, trails[size], energies[size], handicaps, size * words);
            }
        }
        if (size == MOST) {
            return;
        }
        if (size == trails.length) {
            trails = Arrays.copyOf(trails, 2 * size);
            energies = Arrays.copyOf(energies, 2 * size);
            handicaps = Arrays.copyOf(handicaps, 2 * size * words);
        }
        put(size++, trail, energy, set, 0);
    }

    private void put(int place, int trail, int energy, long[] set, int offset) {
        trails[place] = trail;
        energies[place] = energy;
        System.arraycopy(set, offset, handicaps, place * words, words);
    }

    private boolean isWithin(int place, long[] set) {
        for (int word = 1; word < words; word++) {
            if ((handicaps[place * words + word] & ~set[word]) != 0) {
                return false;
            }
        }
        return true;
    }

    private boolean covers(int place, long[] set) {
        for (int word = 1; word < words; word++) {
            if ((set[word] & ~handicaps[place * words + word]) != 0) {
                return false;
            }
        }
        return true;
    }
}
