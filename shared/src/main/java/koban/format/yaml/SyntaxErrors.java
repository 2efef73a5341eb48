package koban.format.yaml;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import koban.format.text.Lines;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.ReaderException;

/** Turns the parser's complaints, which describe its own state, into the slip that the designer most likely made. */
final class SyntaxErrors {
    private static final Pattern ROWS_KEY = Pattern.compile("(?i)(grid|costs) *:[ \t]*(?:&\\S+ +)?(.?).*");
    private static final Pattern ANY_KEY = Pattern.compile("[A-Za-z][\\w-]+ *:(?: .*)?");
    private static final Pattern QUOTED_OR_SWALLOWING = Pattern.compile("\"[^\"]*\"|'[^']*'|: +(#[^ ]|!)");
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("(?m)(?:^ *-?|:)\u00a0");
    private static final String NO_COLON = "this line is no \"key: value\"; put a colon and a space after the key";
    private static final String CHECK_INDENT = "this line does not fit under the one above; line it up with its"
            + " neighbours, and check that keys end in \": \" and list items begin with \"- \"";

    private final Lines lines;
    private final Skeleton skeleton;

    SyntaxErrors(Lines lines, Skeleton skeleton) {
        this.lines = lines;
        this.skeleton = skeleton;
    }

    /** The offset is that of the last value that the parser gave. */
    YamlException explain(RuntimeException failure, int last) {
        if (failure instanceof MarkedYAMLException marked) {
            return explain(marked);
        }
        return failure instanceof ReaderException reader
                ? forbidden(reader.getCodePoint())
                : trapOr(last, "the YAML cannot be read from here on; check its quotes, brackets and backslashes");
    }

    YamlException badKey(int at) {
        return trapOr(at, "a key must be a plain word; check the brackets here, and put text in quotes");
    }

    private YamlException trapOr(int at, String message) {
        return Objects.requireNonNullElse(rowsTrap(at), new YamlException(at, message));
    }

    private YamlException explain(MarkedYAMLException failure) {
        int at = offset(failure.getProblemMark());
        int opened = failure.getContextMark() == null ? at : offset(failure.getContextMark());
        String context = String.valueOf(failure.getContext());
        String problem = String.valueOf(failure.getProblem());
        if (charAt(at) == '\t' || isTabIndented(lines.lineAt(at))) {
            return new YamlException(
                    charAt(at) == '\t' ? at : lines.text().indexOf('\t', lines.start(lines.lineAt(at))),
                    "YAML does not allow a tab here; replace the tab with spaces");
        }
        if (lines.text().startsWith("```", at)) {
            return new YamlException(at, "this ``` line came with the text from a web page or a chat; remove it");
        }
        int line = lines.lineAt(at);
        Matcher noBreak =
                NO_BREAK_SPACE.matcher(lines.text()).region(lines.start(Math.max(0, line - 1)), lines.end(line));
        if (noBreak.find()) {
            return new YamlException(noBreak.end() - 1, Traps.NO_BREAK_SPACE);
        }
        YamlException trap = rowsTrap(context.contains("block") ? at : opened);
        if (trap == null && (context.contains("flow") || context.contains("tag"))) {
            trap = swallowedBetween(opened, at);
        }
        return trap != null ? trap : slip(context, problem, opened, at);
    }

    private YamlException slip(String context, String problem, int opened, int at) {
        if (context.contains("double-quoted")) {
            return new YamlException(at, "a backslash in double quotes starts an escape; write \\\\ or use / instead");
        }
        if (context.contains("quoted")) {
            return new YamlException(opened, "this quote is never closed; end the text with the same quote");
        }
        if (context.contains("flow mapping") || context.contains("flow sequence")) {
            String pair = context.contains("mapping") ? "{ needs a closing }" : "[ needs a closing ]";
            return new YamlException(
                    opened,
                    "this " + pair + " and commas between its parts, which go wrong on line " + (lines.lineAt(at) + 1)
                            + "; put any text that holds : , ? # or brackets in quotes");
        }
        if (context.contains("simple key")) {
            return new YamlException(opened, NO_COLON);
        }
        if (problem.contains("mapping values")) {
            return strayColon(at);
        }
        if (problem.contains("document start")) {
            return new YamlException(at, "this comes after the document has ended; remove it, or the end above it");
        }
        if (at == lines.text().length()) {
            return new YamlException(at, "the file ends in the middle of a value; close its brackets");
        }
        boolean inValue = context.startsWith("while scanning") || at > lines.contentStart(lines.lineAt(at));
        return new YamlException(
                at, inValue ? "YAML gives this punctuation a meaning; put the whole value in quotes" : CHECK_INDENT);
    }

    private YamlException strayColon(int at) {
        int line = lines.lineAt(at);
        if (lines.text().substring(lines.start(line), at).contains(": ")) {
            return new YamlException(at, "a second colon on a line confuses YAML; put the whole value in quotes");
        }
        if (line > 0 && lines.content(line - 1).matches("\\w+ *[:=]\\S.*|\\w+ *= .*")) {
            return new YamlException(lines.contentStart(line - 1), NO_COLON);
        }
        return new YamlException(lines.contentStart(line), CHECK_INDENT);
    }

    /** Looks up from a fault for the key that it stands under. */
    private @Nullable YamlException rowsTrap(int at) {
        int faulty = lines.lineAt(at);
        for (int line = faulty; line >= 0; line--) {
            String content = lines.content(line);
            Matcher rows = ROWS_KEY.matcher(content);
            if (rows.matches()) {
                return rowsTrap(rows, line, faulty);
            }
            if (ANY_KEY.matcher(content).matches()) {
                return null;
            }
        }
        return null;
    }

    private @Nullable YamlException rowsTrap(Matcher header, int headerLine, int faulty) {
        boolean indented = lines.indent(faulty) > lines.indent(headerLine);
        if (!header.group(2).equals("|")
                || (faulty == headerLine && !header.group().matches(".*\\|[-+\\d]*( +#.*)?"))) {
            String key = header.group(1).toLowerCase(Locale.ROOT);
            return new YamlException(lines.contentStart(headerLine), Traps.rowsNeedBar(key));
        }
        if (faulty == headerLine || lines.content(faulty).startsWith("- ")) {
            return null;
        }
        return new YamlException(
                lines.contentStart(faulty),
                indented
                        ? Traps.FIRST_ROW_DEEPER
                        : "this line is neither an indented row nor a \"key: value\"; indent a row like the others,"
                                + " or put a colon and a space after a key");
    }

    private @Nullable YamlException swallowedBetween(int opened, int at) {
        int line = lines.lineAt(at);
        // The parser stumbles on the line of the lost value, or on the next that holds anything.
        int from = line == 0 ? 0 : lines.start(line - 1);
        while (from > opened && lines.restOfLine(from).matches("\\s*(#.*)?")) {
            from = lines.start(lines.lineAt(from) - 1);
        }
        Matcher matcher = QUOTED_OR_SWALLOWING
                .matcher(lines.text())
                .region(Math.max(from, lines.start(lines.lineAt(opened))), lines.end(line));
        while (matcher.find()) {
            if (matcher.group(1) != null) {
                return new YamlException(matcher.start(1), Traps.swallowed(charAt(matcher.start(1))));
            }
        }
        return null;
    }

    private YamlException forbidden(int codePoint) {
        return new YamlException(
                Math.max(0, lines.text().indexOf(Character.toChars(codePoint)[0], 0)),
                codePoint == 0
                        ? "this is not a text file, or it is UTF-16 without a byte-order mark; save it as UTF-8"
                        : String.format("YAML does not allow the invisible character U+%04X; delete it", codePoint));
    }

    private boolean isTabIndented(int line) {
        return !lines.isBlank(line) && charAt(lines.start(line) + lines.indent(line)) == '\t';
    }

    private char charAt(int offset) {
        return offset < lines.text().length() ? lines.text().charAt(offset) : '\n';
    }

    private int offset(Mark mark) {
        return skeleton.offsetOf(mark.getIndex());
    }
}
