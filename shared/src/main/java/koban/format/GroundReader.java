package koban.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.format.yaml.CostEntries;
import koban.format.yaml.Rows;
import koban.map.Area;
import koban.map.Limits;
import koban.map.MapDraft;
import koban.map.Palette;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** Reads {@code grid} and {@code costs}: first their size, and then their tiles. */
final class GroundReader {
    private static final int ASCII = 128;

    private final Report report;
    private final @Nullable Rows grid;
    private final @Nullable Rows costs;
    private final @Nullable Area area;

    GroundReader(Field gridField, Field costsField) {
        report = gridField.report();
        grid = RowsReader.rows(gridField);
        costs = RowsReader.rows(costsField);
        Area gridArea = grid == null ? null : gridArea(grid, report);
        Area costsArea = costs == null ? null : costsArea(costs, report);
        if (gridArea != null && costsArea != null && !gridArea.equals(costsArea)) {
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

    /** Without a palette the grid is left unread. Tiles past the area, in rows already reported, are skipped. */
    void paint(MapDraft draft, Area within, @Nullable Palette palette) {
        if (grid != null && palette != null) {
            Symbols symbols = new Symbols(palette);
            for (int y = 0; y < grid.count() && !report.isFull(); y++) {
                paintTerrain(draft, within, grid, y, symbols);
            }
        }
        for (int y = 0; costs != null && y < Math.min(costs.count(), within.height()) && !report.isFull(); y++) {
            paintCosts(draft, within, costs, y);
        }
    }

    private static @Nullable Area gridArea(Rows rows, Report report) {
        int[] widths = new int[rows.count()];
        for (int y = 0; y < widths.length; y++) {
            String row = rows.row(y);
            widths[y] = row.codePointCount(0, row.length());
        }
        int width = RowsReader.width(rows, widths, "tile", report);
        return width == 0 ? null : new Area(0, 0, width, widths.length);
    }

    private static @Nullable Area costsArea(Rows rows, Report report) {
        int[] widths = new int[rows.count()];
        for (int y = 0; y < widths.length; y++) {
            CostEntries entries = new CostEntries(rows.row(y));
            while (entries.next()) {
                widths[y]++;
            }
            if (entries.doubtfulComma() >= 0) {
                report.error(
                        rows.offset(y, entries.doubtfulComma()),
                        "this comma could separate two costs or be part of one; write whole numbers with digits"
                                + " alone, and one kind of separator between them");
                return null;
            }
        }
        int width = RowsReader.width(rows, widths, "cost", report);
        return width == 0 ? null : new Area(0, 0, width, widths.length);
    }

    private void paintTerrain(MapDraft draft, Area within, Rows rows, int y, Symbols symbols) {
        String row = rows.row(y);
        Set<Integer> unknown = new HashSet<>();
        for (int x = 0, at = 0; at < row.length() && x < within.width(); x++) {
            int symbol = row.codePointAt(at);
            Terrain terrain = symbols.terrain(symbol);
            if (terrain != null) {
                draft.terrain(x, y, terrain);
            } else if (!row.startsWith("# ") && unknown.add(symbol)) {
                report.error(rows.offset(y, at), symbols.complaint(symbol));
            }
            at += Character.charCount(symbol);
        }
    }

    private void paintCosts(MapDraft draft, Area within, Rows rows, int y) {
        String row = rows.row(y);
        CostEntries entries = new CostEntries(row);
        for (int x = 0; x < within.width() && entries.next(); x++) {
            if (entries.end() == entries.start() + 1 && row.charAt(entries.start()) == '.') {
                continue;
            }
            long cost = Numbers.whole(row, entries.start(), entries.end());
            if (Limits.COST.contains(cost)) {
                draft.cost(x, y, (int) cost);
            } else if (!report.isFull()) {
                report.error(rows.offset(y, entries.start()), complaint(row.substring(entries.start(), entries.end())));
            }
        }
    }

    private static String complaint(String entry) {
        if (entry.isEmpty()) {
            return "a cost is missing here; write a number, or . for the terrain's cost";
        }
        if (entry.equals("#")) {
            return "# is not a cost; draw walls in grid and write . here, and keep comments out of the rows";
        }
        return "a cost " + Numbers.complaint(entry, Limits.COST) + "; write . for the terrain's own cost";
    }

    /** Terrains by symbol, with a table for ASCII because a million tiles are looked up. */
    private static final class Symbols {
        private static final int MOST_LISTED = 24;

        private final List<Terrain> all;
        private final @Nullable Terrain[] ascii = new Terrain[ASCII];
        private final Map<Integer, Terrain> others = new HashMap<>();

        Symbols(Palette palette) {
            all = palette.all();
            for (Terrain terrain : all) {
                if (terrain.symbol() < ASCII) {
                    ascii[terrain.symbol()] = terrain;
                } else {
                    others.put(terrain.symbol(), terrain);
                }
            }
        }

        @Nullable
        Terrain terrain(int symbol) {
            return symbol < ASCII ? ascii[symbol] : others.get(symbol);
        }

        String complaint(int symbol) {
            if (symbol == ' ' || symbol == '\t') {
                return "a space or tab is not a terrain's symbol; write one symbol a tile, with nothing between them";
            }
            if (!Terrain.isSymbol(symbol)) {
                return String.format("the invisible character U+%04X is not a terrain's symbol; delete it", symbol);
            }
            StringBuilder message = new StringBuilder(Words.quoted(Character.toString(symbol)));
            message.append(" is not a terrain's symbol; ");
            Terrain near = terrain(Character.toUpperCase(symbol));
            if (near != null) {
                message.append("did you mean ").appendCodePoint(near.symbol());
                return message.append(" for ")
                        .append(Words.shortened(near.name()))
                        .append('?')
                        .toString();
            }
            message.append("add a terrain for it, or use one of");
            all.stream().limit(MOST_LISTED).forEach(known -> message.append(' ').appendCodePoint(known.symbol()));
            return message.toString();
        }
    }
}
