package koban.format.yaml;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import koban.format.text.Lines;

/**
 * The text that the YAML parser is given: the file without its trailing blanks, which YAML sometimes minds, and without
 * the rows of {@code grid} and {@code costs}, which are nearly all of a large map and are read straight from the file.
 */
final class Skeleton {
    private static final int LONGEST_LINE = 64 << 10;
    private static final Pattern ROWS_HEADER =
            Pattern.compile("(?i)[\"']?(?:grid|costs)[\"']? *: +(\\|)[-+1-9]{0,2}(?:[ \t]+#.*)?");

    private final Lines lines;
    private final StringBuilder kept = new StringBuilder();
    private final Map<Integer, Integer> rowsEndByBar = new HashMap<>();
    private int copied;

    // For each cut, its place in the skeleton and all that was cut up to and including it.
    private int[] cutPlaces = new int[16];
    private int[] cutTotals = new int[16];
    private int cuts;

    private final String text;
    private final boolean hasSurrogates;
    private int lastCodePoint;
    private int lastChar;

    Skeleton(Lines lines, boolean liftRows) throws YamlException {
        this.lines = lines;
        for (int line = 0; line < lines.count(); line++) {
            requireShort(line);
        }
        int rootIndent = liftRows ? rootIndent() : -1;
        for (int line = 0; line < lines.count(); line++) {
            int last = lines.indent(line) == rootIndent ? lastRowAfter(line) : line;
            int from = lines.contentEnd(line);
            boolean escaped = from > 0 && from < lines.end(line) && lines.text().charAt(from - 1) == '\\';
            cut(escaped ? from + 1 : from, lines.end(last));
            line = last;
        }
        text = kept.append(lines.text(), copied, lines.text().length()).toString();
        kept.setLength(0);
        kept.trimToSize();
        hasSurrogates = text.codePointCount(0, text.length()) < text.length();
    }

    String text() {
        return text;
    }

    /** The offset in the file of a parser's mark, which counts code points of the skeleton. */
    int offsetOf(int codePoint) {
        if (hasSurrogates) {
            lastChar = text.offsetByCodePoints(lastChar, codePoint - lastCodePoint);
            lastCodePoint = codePoint;
        }
        int place = hasSurrogates ? lastChar : codePoint;
        int found = Arrays.binarySearch(cutPlaces, 0, cuts, place);
        int cutsBefore = found >= 0 ? found : -found - 1;
        return place + (cutsBefore == 0 ? 0 : cutTotals[cutsBefore - 1]);
    }

    /** The end of the rows that were lifted from after this {@code |}; otherwise the end given. */
    int claimRows(int bar, int end) {
        Integer rowsEnd = rowsEndByBar.remove(bar);
        return rowsEnd == null ? end : rowsEnd;
    }

    /** Whether lines were lifted that only looked like rows, such as part of a long quoted text. */
    boolean hasUnclaimedRows() {
        return !rowsEndByBar.isEmpty();
    }

    private int rootIndent() {
        for (int line = 0; line < lines.count(); line++) {
            String content = lines.content(line);
            if (!content.isEmpty() && "#%-".indexOf(content.charAt(0)) < 0) {
                return lines.indent(line);
            }
        }
        return 0;
    }

    /** The line itself where it opens no rows. */
    private int lastRowAfter(int header) {
        Matcher matcher = ROWS_HEADER.matcher(lines.content(header));
        if (!matcher.matches()) {
            return header;
        }
        int last = header;
        int rowIndent = 0;
        for (int line = header + 1; line < lines.count(); line++) {
            if (lines.isBlank(line)) {
                continue;
            }
            int indent = lines.indent(line);
            if (indent <= lines.indent(header) || (indent < rowIndent && isProse(lines.content(line)))) {
                break;
            }
            rowIndent = last == header ? indent : rowIndent;
            last = line;
        }
        if (last > header) {
            rowsEndByBar.put(lines.contentStart(header) + matcher.start(1), lines.contentEnd(last));
        }
        return last;
    }

    /** A row that begins with a wall is a comment to YAML as well, but holds no space. */
    private static boolean isProse(String content) {
        return content.startsWith("#") && content.contains(" ");
    }

    private void cut(int from, int to) {
        if (from == to) {
            return;
        }
        kept.append(lines.text(), copied, from);
        copied = to;
        if (cuts == cutPlaces.length) {
            cutPlaces = Arrays.copyOf(cutPlaces, cuts * 2);
            cutTotals = Arrays.copyOf(cutTotals, cuts * 2);
        }
        cutPlaces[cuts] = kept.length();
        cutTotals[cuts++] = to - kept.length();
    }

    private void requireShort(int line) throws YamlException {
        int start = lines.start(line);
        int length = lines.end(line) - start;
        boolean couldBeLong = length > LONGEST_LINE / 3;
        if (length > LONGEST_LINE
                || (couldBeLong && lines.restOfLine(start).getBytes(StandardCharsets.UTF_8).length > LONGEST_LINE)) {
            throw new YamlException(start, "this line is longer than the limit of 64 KB a line; break it up");
        }
    }
}
