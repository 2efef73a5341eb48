package koban.format.yaml;

import java.io.Reader;
import java.util.Arrays;

/** A text with spans left out. It is read in place, since what is left may still be most of a 64 MB file. */
final class Cuts {
    private final String text;

    // For each cut, its place in what is left, and all that was cut up to and including it.
    private int[] places = new int[16];
    private int[] totals = new int[16];
    private int count;

    // The last place asked for, in code points and in chars, and the cuts at or before it.
    private int codePoint;
    private int place;
    private int passed;

    Cuts(String text) {
        this.text = text;
    }

    /** In the order of the text. */
    void cut(int from, int to) {
        if (from == to) {
            return;
        }
        if (count == places.length) {
            places = Arrays.copyOf(places, count * 2);
            totals = Arrays.copyOf(totals, count * 2);
        }
        places[count] = from - total(count);
        totals[count] = to - places[count];
        count++;
    }

    /** The offset in the whole text of a parser's mark, which counts code points. A mark at a cut stands before it. */
    int offsetOf(int mark) {
        // Marks come nearly in order, so the walk from the last one is short.
        for (; codePoint < mark; codePoint++) {
            place += Character.isHighSurrogate(charAt(place)) && Character.isLowSurrogate(charAt(place + 1)) ? 2 : 1;
        }
        for (; codePoint > mark; codePoint--) {
            place -=
                    Character.isLowSurrogate(charAt(place - 1)) && Character.isHighSurrogate(charAt(place - 2)) ? 2 : 1;
        }
        return place + total(cutsUpTo(place - 1));
    }

    Reader reader() {
        return new Reader() {
            private int at;
            private int cut;

            @Override
            public int read(char[] into, int offset, int most) {
                int filled = 0;
                while (filled < most && at < text.length()) {
                    int end = cut < count ? places[cut] + total(cut) : text.length();
                    int taken = Math.min(most - filled, end - at);
                    text.getChars(at, at + taken, into, offset + filled);
                    filled += taken;
                    at += taken;
                    if (at == end && cut < count) {
                        at = places[cut] + totals[cut];
                        cut++;
                    }
                }
                return filled == 0 && most > 0 ? -1 : filled;
            }

            @Override
            public void close() {}
        };
    }

    /** 0 beyond either end. */
    private char charAt(int left) {
        int offset = left + total(cutsUpTo(left));
        return offset >= 0 && offset < text.length() ? text.charAt(offset) : 0;
    }

    private int cutsUpTo(int left) {
        while (passed < count && places[passed] <= left) {
            passed++;
        }
        while (passed > 0 && places[passed - 1] > left) {
            passed--;
        }
        return passed;
    }

    private int total(int cuts) {
        return cuts == 0 ? 0 : totals[cuts - 1];
    }
}
