package koban.format.yaml;

import koban.format.text.Numbers;

/** Walks the entries of one row of {@code costs}, which spaces, tabs, commas or semicolons separate. */
public final class CostEntries {
    private final String row;
    private int start;
    private int end;
    private boolean begun;
    private int commaInNumber = -1;
    private boolean hasOtherSeparators;

    /** The row has no blanks at its ends. */
    public CostEntries(String row) {
        this.row = row;
    }

    /** Moves to the next entry, which is empty where two commas or semicolons meet. One may end the row. */
    public boolean next() {
        int at = end;
        if (begun) {
            at = skipSpace(at);
            at = at < row.length() && isMark(row.charAt(at)) ? skipSpace(at + 1) : at;
        }
        if (at >= row.length()) {
            return false;
        }
        if (begun) {
            noteSeparator(at);
        }
        begun = true;
        start = at;
        while (at < row.length() && !isSeparator(row.charAt(at))) {
            at++;
        }
        end = at;
        return true;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** In the row so far, a comma that may be part of a number, as in {@code 1,5 2,5}; -1 where there is none. */
    public int doubtfulComma() {
        return hasOtherSeparators ? commaInNumber : -1;
    }

    private void noteSeparator(int next) {
        if (row.charAt(end) != ',') {
            hasOtherSeparators = true;
        } else if (commaInNumber < 0
                && next == end + 1
                && end > 0
                && Numbers.isDigit(row.charAt(end - 1))
                && Numbers.isDigit(row.charAt(next))) {
            commaInNumber = end;
        }
    }

    private int skipSpace(int from) {
        int at = from;
        while (at < row.length() && isSpace(row.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isSeparator(char c) {
        return isSpace(c) || isMark(c);
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\u00a0';
    }

    private static boolean isMark(char c) {
        return c == ',' || c == ';';
    }
}
