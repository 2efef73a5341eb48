package koban.live.ground;

import java.util.Optional;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TileMap;

/**
 * Square cells over a whole map, lettered from the west and numbered from the north.
 *
 * @param cellSize in tiles
 */
public record LetterGrid(Area area, int cellSize) {
    /** From the middle of such a cell, the usual claim radius reaches all of it. */
    private static final int USUAL_SIZE = 5;

    private static final int FEWEST_ACROSS = 8;
    private static final int MOST_ACROSS = 20;

    public static LetterGrid of(TileMap map) {
        int side = Math.max(map.width(), map.height());
        int size = Math.min(USUAL_SIZE, parts(side, FEWEST_ACROSS));
        return new LetterGrid(map.area(), Math.max(size, parts(side, MOST_ACROSS)));
    }

    public int columns() {
        return parts(area.width(), cellSize);
    }

    public int rows() {
        return parts(area.height(), cellSize);
    }

    public static String columnName(int column) {
        return Character.toString('A' + column);
    }

    public static String rowName(int row) {
        return String.valueOf(row + 1);
    }

    /** The last column and the last row may be narrower than the others. */
    public Area cell(int column, int row) {
        return new Area(column * cellSize, row * cellSize, cellSize, cellSize).intersection(area);
    }

    public String nameAt(Pos tile) {
        return middleAround(tile).name();
    }

    /** The middle of the cell that holds a tile, by the cell's name. */
    public Anchor middleAround(Pos tile) {
        return middle(tile.x() / cellSize, tile.y() / cellSize).orElseThrow();
    }

    /** Empty if the grid has no such cell. */
    public Optional<Anchor> middle(int column, int row) {
        if (column < 0 || column >= columns() || row < 0 || row >= rows()) {
            return Optional.empty();
        }
        Area cell = cell(column, row);
        Pos middle = new Pos(cell.x() + cell.width() / 2, cell.y() + cell.height() / 2);
        return Optional.of(new Anchor(columnName(column) + rowName(row), middle));
    }

    private static int parts(int whole, int part) {
        return (whole + part - 1) / part;
    }
}
