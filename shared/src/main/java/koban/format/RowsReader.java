package koban.format;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import koban.format.text.Lines;
import koban.format.text.Numbers;
import koban.format.yaml.Node;
import koban.format.yaml.Rows;
import koban.format.yaml.Traps;
import koban.geometry.Area;
import koban.map.Limits;
import org.jspecify.annotations.Nullable;

/** What {@code grid} and {@code costs} have in common: finding the rows, and checking that they make a rectangle. */
final class RowsReader {
    private static final String SIDE_LIMIT = ", more than the limit of 2048 tiles a side";

    private RowsReader() {}

    /** Null where the key is absent, or was reported. */
    static @Nullable Rows rows(TypedValue field) {
        Node node = field.node();
        if (node == null) {
            return null;
        }
        Lines lines = field.report().lines();
        if (!(node.resolved() instanceof Node.Scalar scalar) || isFolded(scalar, lines)) {
            field.error(Traps.rowsNeedBar(field.name()));
            return null;
        }
        Rows rows = Rows.of(scalar, lines);
        if (rows.count() == 0) {
            field.error(field.name() + " is empty; write \"" + field.name() + ": |\" and indent every row below it");
            return null;
        }
        if (rows.count() > Limits.SIDE.max()) {
            String message = field.name() + " has " + Numbers.counted(rows.count(), "row") + SIDE_LIMIT;
            field.report().error(rows.offset(Limits.SIDE.max(), 0), message);
            return null;
        }
        int after = rows.firstLine() + rows.count();
        while (after < lines.count() && lines.isBlank(after)) {
            after++;
        }
        if (rows.isLiteral() && after < lines.count() && isRowLike(lines.content(after), rows.row(0))) {
            field.report()
                    .warning(
                            lines.contentStart(after),
                            "this line is a comment to YAML; if it is the last row, indent it like the others");
        }
        return !rows.isLiteral() || isEvenlyIndented(rows, field.report()) ? rows : null;
    }

    /** As wide as most rows, after reporting the others; null where that is past the limit. */
    static @Nullable Area area(Rows rows, IntUnaryOperator widthOfRow, String unit, ProblemList report) {
        int[] widths = IntStream.range(0, rows.count()).map(widthOfRow).toArray();
        Map<Integer, Integer> rowsByWidth = new HashMap<>();
        int usual = widths[0];
        for (int y = 0; y < widths.length; y++) {
            if (widths[y] > Limits.SIDE.max()) {
                tooWide(rows, y, widths[y], unit, report);
                return null;
            }
            int seen = rowsByWidth.merge(widths[y], 1, Integer::sum);
            usual = widths[y] > 0 && seen > rowsByWidth.getOrDefault(usual, 0) ? widths[y] : usual;
        }
        for (int y = 0; y < widths.length; y++) {
            if (widths[y] != usual) {
                report.error(rows.offset(y, 0), unequal(rows.row(y), widths[y], usual, unit));
            }
        }
        return new Area(0, 0, usual, widths.length);
    }

    static void tooWide(Rows rows, int y, int width, String unit, ProblemList report) {
        report.error(rows.offset(y, 0), "this row has " + Numbers.counted(width, unit) + SIDE_LIMIT);
    }

    private static String unequal(String row, int width, int usual, String unit) {
        if (width == 0) {
            return "there is a blank line between the rows; remove it";
        }
        if (row.startsWith("# ") || row.contains(" #")) {
            return "a comment cannot stand among the rows; move it above their key";
        }
        return "this row has " + Numbers.counted(width, unit) + ", but the others have " + usual
                + "; make every row the same length";
    }

    /** Whether YAML has run several rows together, or dropped those that begin with a wall as comments. */
    private static boolean isFolded(Node.Scalar scalar, Lines lines) {
        int first = lines.lineAt(scalar.start());
        int last = lines.lineAt(scalar.end());
        return switch (scalar.style()) {
            case LITERAL -> false;
            case SWALLOWED -> true;
            case QUOTED -> last > first && !scalar.text().strip().contains("\n");
            case FOLDED -> last > first + 1;
            case PLAIN ->
                last > first
                        || (scalar.isMissing()
                                && !lines.restOfLine(scalar.end()).isBlank())
                        || isLostRow(lines, first - 1)
                        || isLostRow(lines, last + 1);
        };
    }

    private static boolean isRowLike(String line, String row) {
        return line.length() == row.length() && line.startsWith("#") && line.length() > 1 && !line.contains(" ");
    }

    private static boolean isLostRow(Lines lines, int line) {
        return line >= 0
                && line < lines.count()
                && lines.indent(line) > 0
                && lines.content(line).matches("#\\S+");
    }

    private static boolean isEvenlyIndented(Rows rows, ProblemList report) {
        Lines lines = rows.lines();
        boolean indentIsStated = lines.restOfLine(rows.node().start()).matches("[^|]*\\|[-+]?[1-9].*");
        for (int y = 1; y < rows.count() && !indentIsStated; y++) {
            int line = rows.firstLine() + y;
            if (!lines.isBlank(line) && lines.indent(line) < lines.indent(rows.firstLine())) {
                report.error(rows.offset(y, 0), Traps.FIRST_ROW_DEEPER);
                return false;
            }
        }
        return true;
    }
}
