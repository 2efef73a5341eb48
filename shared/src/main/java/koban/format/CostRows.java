package koban.format;

import java.util.Arrays;
import koban.format.text.Numbers;
import koban.format.yaml.CostEntries;
import koban.format.yaml.Rows;
import koban.map.Limits;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Reads the rows of {@code costs}. A wrong entry is reported, and reads as the terrain's cost. */
final class CostRows {
    private CostRows() {}

    /** Each row as long as it was typed; null where not even that is certain. */
    static int @Nullable [][] read(Rows rows, ProblemList report) {
        int[][] costs = new int[rows.count()][];
        int[] scratch = new int[Limits.SIDE.max()];
        for (int y = 0; y < costs.length; y++) {
            String row = rows.row(y);
            CostEntries entries = new CostEntries(row);
            int width = 0;
            for (; entries.next(); width++) {
                int cost = costOf(row, entries.start(), entries.end());
                if (cost < 0 && !report.isFull()) {
                    report.error(
                            rows.offset(y, entries.start()), complaint(row.substring(entries.start(), entries.end())));
                    if (row.charAt(entries.start()) == '#') {
                        return null;
                    }
                }
                if (width < scratch.length) {
                    scratch[width] = Math.max(cost, TileMap.TERRAIN_COST);
                }
            }
            if (entries.doubtfulComma() >= 0) {
                report.error(
                        rows.offset(y, entries.doubtfulComma()),
                        "this comma could separate two costs or be part of one; write whole numbers with digits"
                                + " alone, and one kind of separator between them");
                return null;
            }
            if (width > scratch.length) {
                RowsReader.tooWide(rows, y, width, "cost", report);
                return null;
            }
            costs[y] = Arrays.copyOf(scratch, width);
        }
        return costs;
    }

    /** -1 for what is no cost. */
    private static int costOf(String row, int start, int end) {
        if (end == start + 1 && row.charAt(start) == '.') {
            return TileMap.TERRAIN_COST;
        }
        long cost = Numbers.whole(row, start, end);
        return Limits.COST.contains(cost) ? (int) cost : -1;
    }

    private static String complaint(String entry) {
        if (entry.isEmpty()) {
            return "a cost is missing here; write a number, or . for the terrain's cost";
        }
        if (entry.startsWith("#")) {
            return "# is not a cost; draw walls in grid and write . here, and keep comments out of the rows";
        }
        return "a cost " + Numbers.complaint(entry, Limits.COST) + "; write . for the terrain's own cost";
    }
}
