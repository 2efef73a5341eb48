package koban.format.yaml;

import java.util.regex.Pattern;
import koban.format.text.Lines;
import koban.map.Limits;

/**
 * Refuses a list of features past the limit from its punctuation alone, seconds before the parser could reach its end.
 * Where it is unsure it counts too few, and leaves the refusal to the parser.
 */
final class FeatureCount {
    private static final Pattern KEY = Pattern.compile("(?i)[\"']?features[\"']? *:.*");

    private final Lines lines;
    private final String text;
    private int count;

    private FeatureCount(Lines lines) {
        this.lines = lines;
        this.text = lines.text();
    }

    static void requireFew(Lines lines, int rootIndent) throws YamlException {
        for (int line = 0; line < lines.count(); line++) {
            if (lines.indent(line) == rootIndent && isKey(lines, line)) {
                new FeatureCount(lines).countAfter(lines.text().indexOf(':', lines.start(line)) + 1);
                return;
            }
        }
    }

    private static boolean isKey(Lines lines, int line) {
        return !lines.isBlank(line)
                && "fF\"'".indexOf(lines.text().charAt(lines.contentStart(line))) >= 0
                && KEY.matcher(lines.content(line)).matches();
    }

    private void countAfter(int colon) throws YamlException {
        int first = nextContent(colon);
        if (text.startsWith("[", first)) {
            countBetweenBrackets(first + 1);
        } else if (text.startsWith("-", first)) {
            countDashes(lines.lineAt(first));
        }
    }

    private void countDashes(int firstLine) throws YamlException {
        int indent = lines.indent(firstLine);
        for (int line = firstLine; line < lines.count(); line++) {
            int start = lines.contentStart(line);
            if (lines.isBlank(line) || text.charAt(start) == '#' || lines.indent(line) > indent) {
                continue;
            }
            if (text.charAt(start) != '-' || text.startsWith("---", start)) {
                return;
            }
            found(start);
        }
    }

    private void countBetweenBrackets(int from) throws YamlException {
        int depth = 0;
        char before = ',';
        for (int at = nextContent(from); at < text.length() && depth >= 0; at = nextContent(at + 1)) {
            char c = text.charAt(at);
            if (depth == 0 && before == ',' && c != ']') {
                found(at);
            }
            // A quote within a word, as in "don't", opens nothing.
            if ((c == '"' || c == '\'') && "[{,:'".indexOf(before) >= 0) {
                at = closingQuote(at);
            }
            depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
            before = c;
        }
    }

    private int closingQuote(int opening) {
        char quote = text.charAt(opening);
        int at = opening + 1;
        while (at < text.length() && text.charAt(at) != quote) {
            at += quote == '"' && text.charAt(at) == '\\' ? 2 : 1;
        }
        return at;
    }

    /** Past blanks, line breaks and comments. */
    private int nextContent(int from) {
        int at = from;
        while (at < text.length() && (text.charAt(at) <= ' ' || isComment(at))) {
            at = isComment(at) ? lines.end(lines.lineAt(at)) : at + 1;
        }
        return at;
    }

    private boolean isComment(int at) {
        return text.charAt(at) == '#' && text.charAt(at - 1) <= ' ';
    }

    private void found(int item) throws YamlException {
        if (++count > Limits.FEATURES.max()) {
            throw new YamlException(item, YamlTree.TOO_MANY_FEATURES);
        }
    }
}
