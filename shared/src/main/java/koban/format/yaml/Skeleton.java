package koban.format.yaml;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import koban.format.text.Lines;

/**
 * The text that the YAML parser is given: the file without its trailing blanks, which YAML sometimes minds. The rows
 * of {@code grid} and {@code costs} are lifted out too and read straight from the file, so that a message can point at
 * a tile, and a row that begins with a wall is never lost as a comment.
 */
final class Skeleton {
    private static final int LONGEST_LINE = 64 << 10;
    private static final Pattern ROWS_HEADER =
            Pattern.compile("(?i)[\"']?(?:grid|costs)[\"']? *: +(\\|)[-+1-9]{0,2}(?:[ \t]+#.*)?");

    private final Lines lines;
    private final StringBuilder kept = new StringBuilder();
    private final Map<Integer, Integer> rowsEndByBar = new HashMap<>();
    /** How far offsets in the file run ahead of the parser's marks, which count code points, after each mark. */
    private final NavigableMap<Integer, Integer> shifts = new TreeMap<>();

    private int marks;

    Skeleton(Lines lines, boolean lifting) throws YamlException {
        this.lines = lines;
        for (int line = 0; line < lines.count(); line++) {
            requireShort(line);
        }
        int rootIndent = lifting ? rootIndent() : -1;
        FeatureCount.requireFew(lines, rootIndent);
        int from = 0;
        for (int line = 0; line < lines.count(); line++) {
            int last = lines.indent(line) == rootIndent ? lastRowAfter(line) : line;
            int end = lines.contentEnd(line);
            boolean escaped = end > 0 && end < lines.end(line) && lines.text().charAt(end - 1) == '\\';
            keep(from, escaped ? end + 1 : end, lines.end(last));
            from = lines.end(last);
            line = last;
        }
    }

    /** Keeps the file's text between two offsets, and leaves out what follows up to a third. */
    private void keep(int from, int to, int resume) {
        kept.append(lines.text(), from, to);
        for (int at = from; at < to; at++, marks++) {
            if (Character.isSupplementaryCodePoint(lines.text().codePointAt(at))) {
                shifts.put(marks, ++at - marks);
            }
        }
        if (resume > to) {
            shifts.put(marks, resume - marks);
        }
    }

    String text() {
        return kept.toString();
    }

    /** The offset in the file of a parser's mark. A mark at a gap stands before it. */
    int offsetOf(int mark) {
        Map.Entry<Integer, Integer> shift = shifts.lowerEntry(mark);
        return shift == null ? mark : mark + shift.getValue();
    }

    /** The end of the rows that were lifted from after this {@code |}; otherwise the end given. */
    int claimRows(int bar, int end) {
        Integer rowsEnd = rowsEndByBar.remove(bar);
        return rowsEnd == null ? end : rowsEnd;
    }

    /** Whether lines were lifted that only looked like rows, such as part of a long quoted text. */
    boolean hasUnclaimed() {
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
