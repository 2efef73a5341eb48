package koban.rules.explore;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** An immutable set of tile numbers in shared pages, so that adding one is cheap on a map of any size. */
public final class TileSet {
    private static final int PAGE_SHIFT = 12;
    private static final int WORDS = 1 << (PAGE_SHIFT - 6);
    private static final long[] BLANK = new long[WORDS];

    private final long[][] pages;

    private TileSet(long[][] pages) {
        this.pages = pages;
    }

    public static TileSet empty(int tiles) {
        long[][] pages = new long[(tiles >> PAGE_SHIFT) + 1][];
        Arrays.fill(pages, BLANK);
        return new TileSet(pages);
    }

    /** The set that {@link #runs} wrote. */
    public static TileSet ofRuns(int tiles, List<Integer> runs) {
        IntStream.Builder members = IntStream.builder();
        long end = 0;
        for (int i = 0; i < runs.size(); i += 2) {
            int first = runs.get(i);
            boolean inOrder = first >= end;
            end = i + 1 < runs.size() ? (long) first + runs.get(i + 1) : -1;
            if (!inOrder || end < first || end > tiles) {
                throw new IllegalArgumentException("it names tiles that are off the map or out of order");
            }
            IntStream.range(first, (int) end).forEach(members);
        }
        return empty(tiles).with(members.build().toArray());
    }

    public boolean contains(int tile) {
        return (pages[tile >> PAGE_SHIFT][word(tile)] & 1L << (tile & 63)) != 0;
    }

    public TileSet with(int... tiles) {
        long[][] changed = pages;
        for (int tile : tiles) {
            if (contains(tile)) {
                continue;
            }
            int page = tile >> PAGE_SHIFT;
            if (changed == pages) {
                changed = pages.clone();
            }
            if (changed[page] == pages[page]) {
                changed[page] = pages[page].clone();
            }
            changed[page][word(tile)] |= 1L << (tile & 63);
        }
        return changed == pages ? this : new TileSet(changed);
    }

    public TileSet without(int tile) {
        if (!contains(tile)) {
            return this;
        }
        int page = tile >> PAGE_SHIFT;
        long[][] changed = pages.clone();
        changed[page] = pages[page].clone();
        changed[page][word(tile)] ^= 1L << (tile & 63);
        return new TileSet(changed);
    }

    /** Visits, in rising order, the members that another set of the same map lacks. */
    public void forEachNotIn(TileSet other, IntConsumer visitor) {
        for (int page = 0; page < pages.length; page++) {
            for (int word = nextUnlike(other, page, 0); word < WORDS; word = nextUnlike(other, page, word + 1)) {
                for (long bits = pages[page][word] & ~other.pages[page][word]; bits != 0; bits &= bits - 1) {
                    visitor.accept((page << PAGE_SHIFT) + (word << 6) + Long.numberOfTrailingZeros(bits));
                }
            }
        }
    }

    private int nextUnlike(TileSet other, int page, int from) {
        int ahead = pages[page] == other.pages[page]
                ? -1
                : Arrays.mismatch(pages[page], from, WORDS, other.pages[page], from, WORDS);
        return ahead < 0 ? WORDS : from + ahead;
    }

    /** The members as pairs of a first tile and a count. */
    public List<Integer> runs() {
        List<Integer> runs = new ArrayList<>();
        forEachNotIn(empty((pages.length - 1) << PAGE_SHIFT), tile -> {
            int last = runs.size() - 1;
            if (last > 0 && runs.get(last - 1) + runs.get(last) == tile) {
                runs.set(last, runs.get(last) + 1);
            } else {
                runs.add(tile);
                runs.add(1);
            }
        });
        return runs;
    }

    private static int word(int tile) {
        return (tile >> 6) & (WORDS - 1);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TileSet set && Arrays.deepEquals(pages, set.pages);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(pages);
    }
}
