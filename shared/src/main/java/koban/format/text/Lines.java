package koban.format.text;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A text and its lines, which end in LF, CRLF or CR. Lines are counted from 0, and places are offsets in the text. */
public final class Lines {
    private final String text;
    private final int[] starts;

    /** Indexes no more than {@code most} lines; the last one then holds the rest of the text. */
    public Lines(String text, int most) {
        this.text = text;
        IntStream.Builder found = IntStream.builder().add(0);
        for (int at = 0, lines = 1; at < text.length() && lines < most; at++) {
            char c = text.charAt(at);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1))) {
                found.add(at + 1);
                lines++;
            }
        }
        this.starts = found.build().toArray();
    }

    public String text() {
        return text;
    }

    /** A text that ends in a line break has an empty last line. */
    public int count() {
        return starts.length;
    }

    public int lineAt(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : -found - 2;
    }

    /** The code points before an offset on its line. */
    public int columnAt(int offset) {
        return Character.codePointCount(text, start(lineAt(offset)), offset);
    }

    /** The line past the last starts at the text's end. */
    public int start(int line) {
        return line < count() ? starts[line] : text.length();
    }

    /** Where the line's break begins. */
    public int end(int line) {
        if (line == count() - 1) {
            return text.length();
        }
        int end = starts[line + 1] - 1;
        return end > starts[line] && text.charAt(end - 1) == '\r' ? end - 1 : end;
    }

    /** The line's first character that is no space or tab, or its end. */
    public int contentStart(int line) {
        int at = starts[line];
        while (at < end(line) && isBlank(text.charAt(at))) {
            at++;
        }
        return at;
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
        return count() == 1 ? "\n" : text.substring(end(0), starts[1]);
    }

    private static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }
}
