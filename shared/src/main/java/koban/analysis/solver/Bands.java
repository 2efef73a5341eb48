package koban.analysis.solver;

import koban.geometry.Area;
import koban.geometry.Direction;

/**
 * Numbers the tiles of a map and a border around it: in bands of eight rows, and column by column in each. A flood on a
 * large map mostly waits for memory, and numbered by rows, its front would need a page of it for every row.
 */
final class Bands {
    /** A side is a place in {@link Direction#ALL}. */
    static final int SIDES = 4;

    private static final int ROWS = 8;

    private final int columns;
    private final int size;

    /** What to add to a tile's number, by its row in the band and the side. */
    private final int[] offsets = new int[ROWS * SIDES];

    /** One column serves as the border on both sides, and the last band has one more. */
    Bands(Area map) {
        columns = map.width() + 1;
        size = ((map.height() + 1) / ROWS + 1) * columns * ROWS + ROWS;
        for (int row = 0; row < ROWS; row++) {
            int y = ROWS - 1 + row;
            for (Direction way : Direction.ALL) {
                offsets[row * SIDES + way.ordinal()] = tile(way.dx(), y + way.dy()) - tile(0, y);
            }
        }
    }

    int size() {
        return size;
    }

    int tile(int x, int y) {
        return ((y + 1) / ROWS * columns + x + 1) * ROWS + (y + 1) % ROWS;
    }

    int beside(int tile, int side) {
        return tile + offsets[(tile & (ROWS - 1)) * SIDES + side];
    }

    /** A number that rises in reading order. */
    int rank(int tile) {
        int column = tile / ROWS;
        return (column / columns * ROWS + tile % ROWS) * columns + column % columns;
    }
}
