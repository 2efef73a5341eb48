package koban.format.text;

import java.util.Arrays;

/** A text and its lines, which end in LF, CRLF or CR. Lines are counted from 0, and places are offsets in the text. */
public final class Lines {
    private final String text;
    private final int[] starts;
    private final int count;

    /** Indexes no more than {@code most} lines; the last one then holds the rest of the text. */
    public Lines(String text, int most) {
        this.text = text;
        int[] found = new int[64];
        int lines = 1;
        int feed = text.indexOf('\n', 0);
        int carriage = text.indexOf('\r', 0);
        while ((feed >= 0 || carriage >= 0) && lines < most) {
            boolean loneCarriage = carriage >= 0 && (feed < 0 || carriage < feed - 1);
            int next = (loneCarriage ? carriage : feed) + 1;
            if (lines == found.length) {
                found = Arrays.copyOf(found, lines * 2);
            }
            found[lines++] = next;
            feed = feed >= 0 && feed < next ? text.indexOf('\n', next) : feed;
            carriage = carriage >= 0 && carriage < next ? text.indexOf('\r', next) : carriage;
        }
        this.starts = found;
        this.count = lines;
    }

    public String text() {
        return text;
    }

    /** A text that ends in a line break has an empty last line. */
    public int count() {
        return count;
    }

    public int lineAt(int offset) {
        int found = Arrays.binarySearch(starts, 0, count, offset);
        return found >= 0 ? found : -found - 2;
    }

    /** The code points before an offset on its line. */
    public int columnAt(int offset) {
        return Character.codePointCount(text, start(lineAt(offset)), offset);
    }

    /** The line past the last starts at the text's end. */
    public int start(int line) {
        return line < count ? starts[line] : text.length();
    }

    /** Where the line's break begins. */
    public int end(int line) {
        if (line == count - 1) {
            return text.length();
        }
        int end = starts[line + 1] - 1;
        return end > starts[line] && text.charAt(end - 1) == '\r' ? end - 1 : end;
    }

    /** The line's first character that is no space or tab, or its end. */
    public int contentStart(int line) {
        return skipBlanks(starts[line], end(line));
    }

    /** Where the line's trailing spaces and tabs begin. */
    public int contentEnd(int line) {
        int end = end(line);
        while (end > starts[line] && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    public String content(int line) {
        return isBlank(line) ? "" : text.substring(contentStart(line), contentEnd(line));
    }

    /** The spaces that begin a line. */
    public int indent(int line) {
        int at = starts[line];
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at - starts[line];
    }

    public boolean isBlank(int line) {
        return contentStart(line) == end(line);
    }

    /** What follows an offset on its line. */
    public String restOfLine(int offset) {
        return text.substring(offset, Math.max(offset, end(lineAt(offset))));
    }

    /** The break that ends the first line; LF where there is only one. */
    public String lineBreak() {
        return count == 1 ? "\n" : text.substring(end(0), starts[1]);
    }

    private int skipBlanks(int from, int to) {
        int at = from;
        while (at < to && isBlank(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }
}
