package koban.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import koban.format.Imported;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.format.text.InputFiles;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.map.Limits;
import koban.map.MapDraft;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;

/** Finds the block of costs among a table's titles, labels and margins, and makes a map of it. */
final class TableReader {
    private static final int ENOUGH_ERRORS = 20;
    private static final int FEW_SLIPS = 2;
    private static final Pattern TILE_NUMBER = Pattern.compile("-?\\d+");

    private final String file;
    private final CellSplitter cells;
    private final List<Problem> notes = new ArrayList<>();
    private final List<Problem> errors = new ArrayList<>();

    TableReader(String text, String file) {
        this.file = file;
        this.cells = new CellSplitter(text, file);
    }

    Imported read() throws UnreadableMapException {
        List<Row> rows = withoutTitles(cells.rows());
        refuseTileNumbers(rows);
        int left = firstColumn(rows);
        int width = commonest(rows, row -> row.cells().size()) - left;
        if (rows.size() > Limits.SIDE.max() || width > Limits.SIDE.max()) {
            throw cells.tooLarge(rows.get(0).line(), width > Limits.SIDE.max() ? "columns" : "rows");
        }
        doubtNumbering(rows, left, width);
        MapDraft draft = TileMap.blank(
                        Math.max(1, width), rows.size(), Settings.named(InputFiles.stem(file)), Palette.DEFAULT)
                .draft();
        for (int y = 0; y < rows.size() && errors.size() < ENOUGH_ERRORS; y++) {
            readRow(draft, rows.get(y), y, left, Math.max(1, width));
        }
        if (!errors.isEmpty()) {
            throw new UnreadableMapException(errors);
        }
        return new Imported(draft.snapshot(), notes);
    }

    private List<Row> withoutTitles(List<Row> rows) throws UnreadableMapException {
        List<Row> numeric = rows.stream().filter(row -> row.tiles() > 0).toList();
        if (numeric.isEmpty()) {
            throw new UnreadableMapException(new Problem(
                    file,
                    rows.isEmpty() ? 1 : rows.get(0).line(),
                    1,
                    (rows.isEmpty() ? "the table is empty" : "the table has no costs")
                            + "; each cell should hold a tile's cost, or # for a wall"));
        }
        int usual = commonest(numeric, Row::filled);
        int first = 0;
        int last = rows.size() - 1;
        while (isProse(rows.get(first), usual) && first < last) {
            leaveOut(rows.get(first++), "a title");
        }
        while (isProse(rows.get(last), usual) && first < last) {
            leaveOut(rows.get(last--), "a note");
        }
        return rows.subList(first, last + 1);
    }

    /** A full row with a cost in it is never prose: its other cells are mistakes to report. */
    private static boolean isProse(Row row, int usualFilled) {
        int tiles = row.tiles();
        boolean hasWords = row.cells().stream().anyMatch(cell -> cell.chars().anyMatch(Character::isLetter));
        return tiles == 0
                || (hasWords
                        && row.filled() != usualFilled
                        && 2 * tiles <= row.filled() + 1
                        && tiles < usualFilled - 1);
    }

    private void leaveOut(Row row, String as) {
        String text = row.cells().get(row.first());
        if (!text.startsWith("sep=")) {
            notes.add(problem(
                    row, row.first(), "the row " + Words.quoted(text) + " was taken for " + as + " and left out"));
        }
    }

    /** Tiled's own CSV counts tiles from 0, has -1 for none, and keeps flips in a number's top bits. */
    private void refuseTileNumbers(List<Row> rows) throws UnreadableMapException {
        long noCosts = 0;
        boolean hasNone = false;
        for (Row row : rows) {
            if (!row.cells().stream().allMatch(TILE_NUMBER.asMatchPredicate())) {
                return;
            }
            hasNone |= row.cells().contains("-1");
            noCosts += row.cells().stream()
                    .filter(cell -> !Limits.COST.contains(Numbers.whole(cell)))
                    .count();
        }
        if (hasNone || noCosts > FEW_SLIPS) {
            throw new UnreadableMapException(problem(
                    rows.get(0),
                    0,
                    "this looks like Tiled's CSV export, which holds tile numbers from 0, with -1 for none; import the"
                            + " .tmx instead. In a table of costs each is from 1 to 9,999, and a wall is #"));
        }
    }

    /** Past any empty columns, and a column of labels. */
    private int firstColumn(List<Row> rows) {
        int left = rows.stream().mapToInt(Row::first).min().orElseThrow();
        boolean labelled = rows.size() > 1
                && rows.stream()
                        .allMatch(row ->
                                !Row.isTile(row.cell(left)) && row.cells().size() > left + 1);
        if (labelled) {
            notes.add(
                    problem(rows.get(0), left, "this column holds no costs, so it was taken for labels and left out"));
        }
        return labelled ? left + 1 : left;
    }

    /** Numbered columns look just like a first row of costs. */
    private void doubtNumbering(List<Row> rows, int left, int width) {
        Row top = rows.get(0);
        long from = Numbers.whole(top.cell(left + 1));
        boolean counts = rows.size() > 1 && width >= 3 && from >= 0 && from <= 2;
        for (int x = 1; x < width && counts; x++) {
            counts = Numbers.whole(top.cell(left + x)) == from + x - 1;
        }
        String doubt = "this row counts upward, as column numbers do; ";
        if (counts && (top.cell(left).isEmpty() || top.cell(left).equals("0"))) {
            errors.add(problem(top, left, doubt + "remove the numbers of the rows and columns, and leave the costs"));
        } else if (counts && width >= 5 && from == 2 && top.cell(left).equals("1")) {
            notes.add(problem(top, left, doubt + "it was read as costs, so remove it if it is a heading"));
        }
    }

    private void readRow(MapDraft draft, Row row, int y, int left, int width) {
        if (row.tiles() == 0 || row.cells().size() != left + width) {
            errors.add(problem(
                    row,
                    left,
                    row.tiles() == 0
                            ? "this row of text stands among the costs; remove it, or keep one table in a file"
                            : "this row has "
                                    + Numbers.counted(Math.max(0, row.cells().size() - left), "cell")
                                    + ", but the others have " + width + "; give every tile a cost, or # for a wall"));
            return;
        }
        for (int x = 0; x < width; x++) {
            String cell = row.cell(left + x);
            long cost = Row.whole(cell);
            if (Limits.COST.contains(cost)) {
                draft.cost(x, y, (int) cost);
            } else if (cell.equals("#")) {
                draft.terrain(x, y, Terrain.WALL);
            } else if (!cell.equals(".") && errors.size() < ENOUGH_ERRORS) {
                String why = cell.isEmpty() ? "is missing" : Numbers.complaint(cell, Limits.COST);
                String doubt = cell.equals("0") ? ". If this is Tiled's CSV export, import the .tmx instead" : "";
                errors.add(problem(
                        row, left + x, "the cost in column " + (left + x + 1) + " " + why + "; a wall is #" + doubt));
            }
        }
    }

    /** Of two that are as common, the larger. */
    private static int commonest(List<Row> rows, ToIntFunction<Row> measure) {
        return rows.stream()
                .collect(Collectors.groupingBy(measure::applyAsInt, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .orElseThrow()
                .getKey();
    }

    private Problem problem(Row row, int index, String message) {
        return new Problem(file, row.line(), cells.columnOf(row, index), message);
    }
}
