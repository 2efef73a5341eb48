package koban.format;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import koban.format.text.Words;
import koban.format.yaml.Rows;
import koban.geometry.Area;
import koban.map.MapDraft;
import koban.map.Palette;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** Reads {@code grid} and {@code costs}: first their size, and then their tiles. */
final class GroundReader {
    private static final int MOST_LISTED = 24;

    private final ProblemList report;
    private final @Nullable Rows grid;
    private final int @Nullable [][] costs;
    private final @Nullable Area area;

    GroundReader(TypedValue gridField, TypedValue costsField) {
        report = gridField.report();
        Rows grid = RowsReader.rows(gridField);
        Rows costRows = RowsReader.rows(costsField);
        int[][] costs = costRows == null ? null : CostRows.read(costRows, report);
        Area gridArea = grid == null ? null : RowsReader.area(grid, y -> widthOf(grid.row(y)), "tile", report);
        Area costsArea = costRows == null || costs == null
                ? null
                : RowsReader.area(costRows, y -> costs[y].length, "cost", report);
        if (gridArea != null
                && costsArea != null
                && (gridArea.width() != costsArea.width() || gridArea.height() != costsArea.height())) {
            costsField.error("costs is " + costsArea.width() + " wide and " + costsArea.height() + " high, but grid is "
                    + gridArea.width() + " wide and " + gridArea.height() + " high; make them the same size");
        }
        this.grid = grid;
        this.costs = costs;
        area = gridField.isGiven() ? gridArea : costsArea;
    }

    /** Null where the rows give no size. */
    @Nullable
    Area area() {
        return area;
    }

    /** Without a palette the grid is left unread. Rows that do not fit the area have been reported. */
    void paint(MapDraft draft, Area within, @Nullable Palette palette) {
        for (int y = 0; y < within.height(); y++) {
            if (grid != null && palette != null) {
                paintTerrains(draft, grid, y, within.width(), palette);
            }
            for (int x = 0; costs != null && y < costs.length && x < Math.min(costs[y].length, within.width()); x++) {
                draft.cost(x, y, costs[y][x]);
            }
        }
    }

    private void paintTerrains(MapDraft draft, Rows rows, int y, int width, Palette palette) {
        String row = rows.row(y);
        if (row.startsWith("# ") && widthOf(row) != width) {
            // A comment, which has been reported as one.
            return;
        }
        Set<Integer> unknown = new HashSet<>();
        Terrain terrain = null;
        for (int x = 0, at = 0; at < row.length() && x < width; x++) {
            int symbol = row.codePointAt(at);
            if (terrain == null || terrain.symbol() != symbol) {
                terrain = palette.withSymbol(symbol);
            }
            if (terrain != null) {
                draft.terrain(x, y, terrain);
            } else if (!report.isFull() && unknown.add(symbol)) {
                report.error(rows.offset(y, at), complaint(symbol, palette));
            }
            at += Character.charCount(symbol);
        }
    }

    private static int widthOf(String row) {
        return row.codePointCount(0, row.length());
    }

    private static String complaint(int symbol, Palette palette) {
        if (symbol == ' ' || symbol == '\t') {
            return "a space or tab is not a terrain's symbol; write one symbol a tile, with nothing between them";
        }
        if (!Terrain.isSymbol(symbol)) {
            return String.format("the invisible character U+%04X is not a terrain's symbol; delete it", symbol);
        }
        String fault = Words.quoted(Character.toString(symbol)) + " is not a terrain's symbol; ";
        Terrain near = palette.withSymbol(Character.toUpperCase(symbol));
        if (near != null) {
            return fault + "did you mean " + Character.toString(near.symbol()) + " for " + Words.shortened(near.name())
                    + "?";
        }
        return fault + "add a terrain for it, or use one of "
                + palette.all().stream()
                        .limit(MOST_LISTED)
                        .map(known -> Character.toString(known.symbol()))
                        .collect(Collectors.joining(" "));
    }
}
