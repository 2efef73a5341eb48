package koban.format.writing;

import koban.format.text.Lines;
import koban.format.yaml.CostEntries;
import koban.format.yaml.Rows;

/** Changes the typed rows of {@code grid} or {@code costs}, touching only those that differ. */
final class RowEdits {
    private RowEdits() {}

    static void change(Rows rows, TileRows before, TileRows after, Edits edits) {
        Lines lines = rows.lines();
        String separator = separatorOf(rows.row(0));
        int height = after.map().height();
        for (int y = 0; y < Math.min(rows.count(), height); y++) {
            if (!before.sameRow(after, y)) {
                boolean byEntry =
                        after.costs() && before.map().width() == after.map().width();
                edits.replace(
                        rows.offset(y, 0),
                        lines.contentEnd(rows.firstLine() + y),
                        byEntry ? changedCosts(rows.row(y), before, after, y) : after.row(y, separator));
            }
        }
        int end = lines.start(rows.firstLine() + rows.count());
        String indent = " ".repeat(lines.indent(rows.firstLine()));
        for (int y = rows.count(); y < height; y++) {
            edits.insert(end, indent + after.row(y, separator) + "\n");
        }
        if (height < rows.count()) {
            edits.replace(lines.start(rows.firstLine() + height), end, "");
        }
    }

    /** Keeps the other entries as they were typed, and columns that were lined up with spaces in line. */
    private static StringBuilder changedCosts(String row, TileRows before, TileRows after, int y) {
        StringBuilder out = new StringBuilder(row.length());
        boolean aligned = row.contains("  ");
        CostEntries entries = new CostEntries(row);
        int copied = 0;
        for (int x = 0; entries.next(); x++) {
            if (before.entry(x, y) == after.entry(x, y)) {
                continue;
            }
            after.appendEntry(out.append(row, copied, entries.start()), x, y);
            copied = entries.end();
            while (aligned && out.length() > copied && row.startsWith("  ", copied)) {
                copied++;
            }
            if (aligned && out.length() < copied && row.startsWith(" ", copied)) {
                out.append(" ".repeat(copied - out.length()));
            }
        }
        return out.append(row, copied, row.length());
    }

    private static String separatorOf(String row) {
        CostEntries entries = new CostEntries(row);
        entries.next();
        int end = entries.end();
        return entries.next() ? row.substring(end, entries.start()) : " ";
    }
}
