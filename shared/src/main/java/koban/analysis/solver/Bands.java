package koban.analysis.solver;

import koban.geometry.Area;

/**
 * Numbers the tiles of a map and a border around it: in bands of eight rows, and column by column in each. A flood on a
 * large map mostly waits for memory, and numbered by rows, its front would need a page of it for every row.
 */
final class Bands {
    // A side is a place in Direction.ALL.
    static final int UP = 0;
    static final int DOWN = 1;
    static final int LEFT = 2;
    static final int RIGHT = 3;
    static final int SIDES = 4;

    private static final int ROWS = 8;

    private final int columns;
    private final int size;

    /** What a step up or down into another band adds to the usual one. */
    private final int leap;

    /** One column serves as the border on both sides, and the last band has one more. */
    Bands(Area map) {
        columns = map.width() + 1;
        size = ((map.height() + 1) / ROWS + 1) * columns * ROWS + ROWS;
        leap = (columns - 1) * ROWS;
    }

    int size() {
        return size;
    }

    int tile(int x, int y) {
        return ((y + 1) / ROWS * columns + x + 1) * ROWS + (y + 1) % ROWS;
    }

    int beside(int tile, int side) {
        return switch (side) {
            case UP -> tile - 1 - (leap & inTopRow(tile));
            case DOWN -> tile + 1 + (leap & inTopRow(tile + 1));
            case LEFT -> tile - ROWS;
            default -> tile + ROWS;
        };
    }

    /** All ones or none, which spares a branch. */
    private static int inTopRow(int tile) {
        return ((tile & (ROWS - 1)) - 1) >> 31;
    }

    /** A number that rises in reading order. */
    int rank(int tile) {
        int column = tile / ROWS;
        return (column / columns * ROWS + tile % ROWS) * columns + column % columns;
    }
}
