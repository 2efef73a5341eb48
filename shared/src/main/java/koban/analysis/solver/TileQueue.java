package koban.analysis.solver;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Tiles by rising distance, for searches that never add one nearer than the last one taken.
 *
 * <p>A radix heap with digits of eight bits: ordinary steps go straight into the bucket of their exact distance, and a
 * penalty of any size still fits.
 */
public final class TileQueue {
    private static final int DIGIT = 8;
    private static final int BASE = 1 << DIGIT;
    private static final int BUCKETS = BASE * Integer.SIZE / DIGIT;
    private static final long[] EMPTY = {};

    private final long[][] buckets = new long[BUCKETS][];
    private final int[] sizes = new int[BUCKETS];
    private final long[] filled = new long[BUCKETS / Long.SIZE];

    /** The arrays of emptied buckets. A front passes through every bucket in turn, and needs only a few at a time. */
    private final Deque<long[]> spare = new ArrayDeque<>();

    private int last;
    private int size;

    public TileQueue() {
        Arrays.fill(buckets, EMPTY);
    }

    public void clear() {
        while (size > 0) {
            int bucket = firstFilled();
            size -= sizes[bucket];
            empty(bucket);
        }
        last = 0;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void add(int tile, int distance) {
        file((long) distance << Integer.SIZE | tile);
        size++;
    }

    /** Takes a nearest tile. */
    public int take() {
        if (sizes[last & (BASE - 1)] == 0) {
            advance();
        }
        int bucket = last & (BASE - 1);
        int tile = (int) buckets[bucket][--sizes[bucket]];
        if (sizes[bucket] == 0) {
            empty(bucket);
        }
        size--;
        return tile;
    }

    /** Whether another tile waits at the distance of the last. */
    boolean hasMoreAsNear() {
        return sizes[last & (BASE - 1)] > 0;
    }

    /** The distance of the tile last taken. */
    public int distance() {
        return last;
    }

    private void advance() {
        int bucket = firstFilled();
        long[] entries = buckets[bucket];
        if (bucket < BASE) {
            last = (int) (entries[0] >>> Integer.SIZE);
            return;
        }
        int count = sizes[bucket];
        long least = Long.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            least = Math.min(least, entries[i]);
        }
        last = (int) (least >>> Integer.SIZE);
        for (int i = 0; i < count; i++) {
            file(entries[i]);
        }
        empty(bucket);
    }

    private void file(long entry) {
        int distance = (int) (entry >>> Integer.SIZE);
        int level = (distance ^ last) < BASE
                ? 0
                : (Integer.SIZE - 1 - Integer.numberOfLeadingZeros(distance ^ last)) / DIGIT;
        int bucket = level * BASE + ((distance >>> (level * DIGIT)) & (BASE - 1));
        int count = sizes[bucket]++;
        if (count == buckets[bucket].length) {
            makeRoom(bucket, count);
        }
        buckets[bucket][count] = entry;
    }

    private void makeRoom(int bucket, int count) {
        buckets[bucket] =
                count == 0 && !spare.isEmpty() ? spare.pop() : Arrays.copyOf(buckets[bucket], Math.max(16, count * 2));
        filled[bucket >> 6] |= 1L << (bucket & 63);
    }

    private int firstFilled() {
        int word = 0;
        while (filled[word] == 0) {
            word++;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(filled[word]);
    }

    private void empty(int bucket) {
        spare.push(buckets[bucket]);
        buckets[bucket] = EMPTY;
        sizes[bucket] = 0;
        filled[bucket >> 6] &= ~(1L << (bucket & 63));
    }
}
