package koban.format.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A text held in pieces. As one string, a 64 MB file with a single emoji would take 128 MB in one block, and twice that
 * while it is built, which a 512 MB heap does not reliably have.
 */
public final class LongText implements CharSequence {
    private static final int SHIFT = 16;
    static final int PIECE = 1 << SHIFT;

    /** All but the last are full. */
    private final String[] pieces;

    private final int length;

    private LongText(String[] pieces, int length) {
        this.pieces = pieces;
        this.length = length;
    }

    public static LongText of(String text) {
        return new Builder().append(text).build();
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int offset) {
        return pieces[offset >> SHIFT].charAt(offset & (PIECE - 1));
    }

    /** -1 where there is none. */
    public int indexOf(char wanted, int from) {
        for (int piece = from >> SHIFT; piece < pieces.length; piece++) {
            int found = pieces[piece].indexOf(wanted, from - (piece << SHIFT));
            if (found >= 0) {
                return (piece << SHIFT) + found;
            }
        }
        return -1;
    }

    public boolean startsWith(String prefix, int at) {
        for (int i = 0; i < prefix.length(); i++) {
            if (at + i >= length || charAt(at + i) != prefix.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    public String substring(int from, int to) {
        if (to <= endOfPiece(from)) {
            return pieces[from >> SHIFT].substring(from & (PIECE - 1), to - (from & -PIECE));
        }
        List<String> parts = new ArrayList<>();
        for (int at = from; at < to; at = endOfPiece(at)) {
            parts.add(substring(at, Math.min(to, endOfPiece(at))));
        }
        return String.join("", parts);
    }

    @Override
    public String subSequence(int from, int to) {
        return substring(from, to);
    }

    /** This text up to an offset, and then another. Whole pieces are shared. */
    public LongText withEnd(int from, String end) {
        return new Builder().append(this, 0, from).append(end).build();
    }

    /** The text in parts that split no surrogate pair. */
    List<String> parts() {
        List<String> parts = new ArrayList<>();
        for (int from = 0, to; from < length; from = to) {
            to = Math.min(length, endOfPiece(from));
            to += to < length && Character.isHighSurrogate(charAt(to - 1)) ? 1 : 0;
            parts.add(substring(from, to));
        }
        return parts;
    }

    @Override
    public String toString() {
        return String.join("", pieces);
    }

    private static int endOfPiece(int offset) {
        return (offset & -PIECE) + PIECE;
    }

    /** Gathers a text from its start to its end. */
    public static final class Builder {
        private final List<String> full = new ArrayList<>();
        private StringBuilder last = new StringBuilder();

        public int length() {
            return (full.size() << SHIFT) + last.length();
        }

        public Builder append(String text) {
            int at = 0;
            while (text.length() - at >= PIECE - last.length()) {
                int fitting = PIECE - last.length();
                String end = text.substring(at, at + fitting);
                full.add(last.isEmpty() ? end : last.append(end).toString());
                // A builder that has held one wide character stays wide.
                last = new StringBuilder();
                at += fitting;
            }
            last.append(text.substring(at));
            return this;
        }

        public Builder append(LongText text, int from, int to) {
            for (int at = from; at < to; at = endOfPiece(at)) {
                append(text.substring(at, Math.min(to, endOfPiece(at))));
            }
            return this;
        }

        public LongText build() {
            String[] pieces = full.toArray(new String[full.size() + 1]);
            pieces[full.size()] = last.toString();
            return new LongText(pieces, length());
        }
    }
}
