package koban.format.yaml;

import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import koban.format.text.Lines;
import koban.map.Limits;
import org.jspecify.annotations.Nullable;

/**
 * The text that the YAML parser is given: the file without its trailing blanks, which YAML sometimes minds. The rows
 * of {@code grid} and {@code costs} and the insides of {@link PlainItem}s, which are nearly all of a large map, are
 * lifted out too and read straight from the file, once the parser has confirmed that they stand where they seemed to.
 */
final class Skeleton {
    private static final int LONGEST_LINE = 64 << 10;
    private static final Pattern ROWS_HEADER =
            Pattern.compile("(?i)[\"']?(?:grid|costs)[\"']? *: +(\\|)[-+1-9]{0,2}(?:[ \t]+#.*)?");

    private final Lines lines;
    private final Cuts cuts;
    private final Map<Integer, Integer> rowsEndByBar = new HashMap<>();
    private final Map<Integer, Node.Mapping> itemsByBrace = new HashMap<>();
    private final Vocabulary vocabulary = new Vocabulary();

    Skeleton(Lines lines, boolean lifting) throws YamlException {
        this.lines = lines;
        this.cuts = new Cuts(lines.text());
        for (int line = 0; line < lines.count(); line++) {
            requireShort(line);
        }
        int rootIndent = lifting ? rootIndent() : -1;
        FeatureCount.requireFew(lines, rootIndent);
        for (int line = 0; line < lines.count(); line++) {
            int last = lines.indent(line) == rootIndent ? lastRowAfter(line) : line;
            int from = lines.contentEnd(line);
            if (lifting) {
                liftItem(lines.contentStart(line), from);
            }
            boolean escaped = from > 0 && from < lines.end(line) && lines.text().charAt(from - 1) == '\\';
            cuts.cut(escaped ? from + 1 : from, lines.end(last));
            line = last;
        }
    }

    Reader reader() {
        return cuts.reader();
    }

    /** The offset in the file of a parser's mark. */
    int offsetOf(int mark) {
        return cuts.offsetOf(mark);
    }

    /** The end of the rows that were lifted from after this {@code |}; otherwise the end given. */
    int claimRows(int bar, int end) {
        Integer rowsEnd = rowsEndByBar.remove(bar);
        return rowsEnd == null ? end : rowsEnd;
    }

    /** Whether lines were lifted that only looked like rows or items, such as part of a long quoted text. */
    boolean hasUnclaimed() {
        return !rowsEndByBar.isEmpty() || !itemsByBrace.isEmpty();
    }

    /** The mapping that was lifted from after this brace, if any. */
    Node.@Nullable Mapping claimItem(int brace) {
        return itemsByBrace.remove(brace);
    }

    String shared(String word) {
        return vocabulary.shared(word);
    }

    private void liftItem(int start, int end) {
        if (lines.text().startsWith("- {", start) && itemsByBrace.size() < Limits.FEATURES.max()) {
            Node.Mapping item = PlainItem.parse(lines.text(), start + 2, end, vocabulary);
            if (item != null) {
                itemsByBrace.put(item.start(), item);
                cuts.cut(item.start() + 1, end - 1);
            }
        }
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
