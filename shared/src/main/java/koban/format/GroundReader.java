package koban.format;

import java.util.HashSet;
import java.util.Set;
import koban.format.yaml.Rows;
import koban.geometry.Area;
import koban.map.MapDraft;
import koban.map.Palette;
import org.jspecify.annotations.Nullable;

/** Reads {@code grid} and {@code costs}: first their size, and then their tiles. */
final class GroundReader {
    private final ProblemList report;
    private final @Nullable Rows grid;
    private final int @Nullable [][] costs;
    private final @Nullable Area area;

    GroundReader(TypedValue gridField, TypedValue costsField) {
        report = gridField.report();
        grid = RowsReader.rows(gridField);
        Rows costRows = RowsReader.rows(costsField);
        costs = costRows == null ? null : CostRows.read(costRows, report);
        Area gridArea = grid == null ? null : gridArea(grid, report);
        Area costsArea = costRows == null || costs == null ? null : costsArea(costRows, costs, report);
        if (gridArea != null
                && costsArea != null
                && (gridArea.width() != costsArea.width() || gridArea.height() != costsArea.height())) {
            costsField.error("costs is " + costsArea.width() + " wide and " + costsArea.height() + " high, but grid is "
                    + gridArea.width() + " wide and " + gridArea.height() + " high; make them the same size");
        }
        area = gridField.isGiven() ? gridArea : costsArea;
    }

    /** Null where the rows give no size. */
    @Nullable
    Area area() {
        return area;
    }

    /** Without a palette the grid is left unread. Rows that do not fit the area have been reported. */
    void paint(MapDraft draft, Area within, @Nullable Palette palette) {
        SymbolTable symbols = palette == null ? null : new SymbolTable(palette);
        int[] terrains = new int[within.width()];
        int[] noCosts = new int[within.width()];
        for (int y = 0; y < within.height(); y++) {
            if (grid != null && symbols != null) {
                readTerrains(grid, y, symbols, terrains);
            }
            draft.row(
                    y,
                    terrains,
                    costs != null && y < costs.length && costs[y].length == terrains.length ? costs[y] : noCosts);
        }
    }

    private static @Nullable Area gridArea(Rows rows, ProblemList report) {
        int[] widths = new int[rows.count()];
        for (int y = 0; y < widths.length; y++) {
            String row = rows.row(y);
            widths[y] = row.codePointCount(0, row.length());
        }
        return RowsReader.area(rows, widths, "tile", report);
    }

    private static @Nullable Area costsArea(Rows rows, int[][] costs, ProblemList report) {
        int[] widths = new int[costs.length];
        for (int y = 0; y < widths.length; y++) {
            widths[y] = costs[y].length;
        }
        return RowsReader.area(rows, widths, "cost", report);
    }

    private void readTerrains(Rows rows, int y, SymbolTable symbols, int[] into) {
        String row = rows.row(y);
        if (row.startsWith("# ") && row.codePointCount(0, row.length()) != into.length) {
            // A comment, which has been reported as one.
            return;
        }
        Set<Integer> unknown = new HashSet<>();
        for (int x = 0, at = 0; at < row.length() && x < into.length; x++) {
            int symbol = row.codePointAt(at);
            int index = symbols.indexOf(symbol);
            if (index < 0 && !report.isFull() && unknown.add(symbol)) {
                report.error(rows.offset(y, at), symbols.complaint(symbol));
            }
            into[x] = Math.max(0, index);
            at += Character.charCount(symbol);
        }
    }
}
