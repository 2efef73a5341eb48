package koban.analysis.deduction;

import koban.geometry.Area;
import koban.geometry.Pos;

/** A shrinking set of tiles, one bit each, that is counted and cut a row at a time. */
final class TileBits {
    private final int width;
    private final int wordsARow;
    private final long[] words;
    private int size;

    // No member lies outside these rows.
    private int top;
    private int bottom;

    /** Every tile of a map. */
    TileBits(Area map) {
        width = map.width();
        wordsARow = (width + 63) >> 6;
        words = new long[wordsARow * map.height()];
        bottom = map.height();
        size = width * bottom;
        for (int i = 0; i < words.length; i++) {
            words[i] = mask(i % wordsARow, 0, width - 1);
        }
    }

    TileBits(TileBits other) {
        width = other.width;
        wordsARow = other.wordsARow;
        words = other.words.clone();
        size = other.size;
        top = other.top;
        bottom = other.bottom;
    }

    int size() {
        return size;
    }

    boolean contains(int x, int y) {
        return (words[y * wordsARow + (x >> 6)] & 1L << (x & 63)) != 0;
    }

    /** How many members are at most some steps from a tile of the map. */
    int countWithin(int x, int y, int steps) {
        int count = 0;
        for (int row = Math.max(top, y - steps), end = Math.min(bottom, y + steps + 1); row < end; row++) {
            int half = steps - Math.abs(row - y);
            int first = Math.max(0, x - half);
            int last = Math.min(width - 1, x + half);
            int word = row * wordsARow + (first >> 6);
            long bits = words[word] & -1L << (first & 63);
            for (int lastWord = row * wordsARow + (last >> 6); word < lastWord; bits = words[++word]) {
                count += Long.bitCount(bits);
            }
            count += Long.bitCount(bits << (63 - (last & 63)));
        }
        return count;
    }

    void remove(int x, int y) {
        removeRun(y, x, x);
    }

    void removeWithin(Pos centre, int steps) {
        int end = Math.min(bottom, centre.y() + steps + 1);
        for (int row = Math.max(top, centre.y() - steps); row < end; row++) {
            int half = steps - Math.abs(row - centre.y());
            removeRun(row, centre.x() - half, centre.x() + half);
        }
    }

    void keepWithin(Pos centre, int steps) {
        keepRows(centre.y() - steps, centre.y() + steps + 1);
        for (int row = top; row < bottom; row++) {
            int half = steps - Math.abs(row - centre.y());
            keepRun(row, centre.x() - half, centre.x() + half);
        }
    }

    void keep(Area area) {
        keepRows(area.y(), area.bottom());
        for (int row = top; row < bottom; row++) {
            keepRun(row, area.x(), area.right() - 1);
        }
    }

    private void keepRows(int first, int end) {
        while (top < Math.min(first, bottom)) {
            removeRun(top++, 0, width);
        }
        while (bottom > Math.max(end, top)) {
            removeRun(--bottom, 0, width);
        }
    }

    private void keepRun(int row, int first, int last) {
        removeRun(row, 0, first - 1);
        removeRun(row, last + 1, width);
    }

    private void removeRun(int row, int from, int to) {
        int first = Math.max(0, from);
        int last = Math.min(width - 1, to);
        for (int word = first >> 6; first <= last && word <= last >> 6; word++) {
            long gone = words[row * wordsARow + word] & mask(word, first, last);
            words[row * wordsARow + word] ^= gone;
            size -= Long.bitCount(gone);
        }
    }

    /** The bits of one word of a row that lie from the first column to the last. */
    private static long mask(int word, int first, int last) {
        long fromFirst = word == first >> 6 ? -1L << (first & 63) : -1L;
        return word == last >> 6 ? fromFirst & -1L >>> (63 - (last & 63)) : fromFirst;
    }
}
