package koban.analysis.solver;

import java.util.Arrays;

/** The set of handicaps of every trail of a sweep, and the latest trail to stand at each stop with each set. */
final class Handicaps {
    static final int NO_TRAIL = -1;

    private static final int MOST_WORDS = 1 << 21;

    private final Trails trails;
    private final int words;
    private long[] sets;
    private int[] table = emptyTable(64);
    private int entries;

    Handicaps(Trails trails, int words) {
        this.trails = trails;
        this.words = words;
        sets = new long[16 * words];
    }

    private static int[] emptyTable(int size) {
        int[] table = new int[size];
        Arrays.fill(table, NO_TRAIL);
        return table;
    }

    boolean isFull() {
        return trails.size() * words > MOST_WORDS;
    }

    long word(int trail, int word) {
        return sets[trail * words + word];
    }

    boolean has(int trail, int bit) {
        return bit != Memory.FORGOTTEN && (word(trail, bit >> 6) & 1L << (bit & 63)) != 0;
    }

    /** The latest trail at a stop with just these handicaps, or {@link #NO_TRAIL}. */
    int twin(int stop, long[] set) {
        return table[slot(stop, set, 0)];
    }

    /** Records the newest trail's handicaps, and returns the twin that it replaces. */
    int put(int trail, long[] set) {
        if (sets.length < (trail + 1) * words) {
            sets = Arrays.copyOf(sets, 2 * sets.length);
        }
        System.arraycopy(set, 0, sets, trail * words, words);
        int slot = slot(trails.at(trail), set, 0);
        int replaced = table[slot];
        table[slot] = trail;
        if (replaced == NO_TRAIL && ++entries > table.length / 2) {
            grow();
        }
        return replaced;
    }

    private void grow() {
        int[] old = table;
        table = emptyTable(2 * old.length);
        for (int trail : old) {
            if (trail != NO_TRAIL) {
                table[slot(trails.at(trail), sets, trail * words)] = trail;
            }
        }
    }

    private int slot(int stop, long[] set, int offset) {
        long hash = stop;
        for (int word = 0; word < words; word++) {
            hash = (hash * 0xbf58476d1ce4e5b9L + set[offset + word]) * 0x9e3779b97f4a7c15L;
        }
        int slot = (int) (hash >>> Long.numberOfLeadingZeros(table.length - 1L));
        while (table[slot] != NO_TRAIL && !matches(table[slot], stop, set, offset)) {
            slot = (slot + 1) & (table.length - 1);
        }
        return slot;
    }

    private boolean matches(int trail, int stop, long[] set, int offset) {
        for (int word = 0; word < words; word++) {
            if (word(trail, word) != set[offset + word]) {
                return false;
            }
        }
        return trails.at(trail) == stop;
    }
}
