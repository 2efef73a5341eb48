package koban.stream.picture;

import java.awt.Rectangle;

/** Which parts of the board are taken, to the nearest few pixels. */
final class OccupiedSpace {
    private static final int CELLS_ACROSS = 480;

    private final Rectangle board;
    private final int cell;
    private final int columns;
    private final byte[] cells;

    /** What may lie on a part of the board, from the least to the most forbidding. */
    enum Use {
        FREE,
        /** A name may drift under it, but is never put there. */
        PIECE,
        WORDS
    }

    OccupiedSpace(Rectangle board) {
        int width = board.x + board.width;
        int height = board.y + board.height;
        this.board = board;
        this.cell = Math.max(1, Math.round(width / (float) CELLS_ACROSS));
        this.columns = width / cell + 1;
        this.cells = new byte[columns * (height / cell + 1)];
    }

    void copyFrom(OccupiedSpace other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
    }

    /** Takes the box for words, if it is on the board and holds nothing more forbidding than what is tolerated. */
    boolean claim(Rectangle box, Use tolerated) {
        if (!board.contains(box)) {
            return false;
        }
        for (int row = box.y / cell; row < (box.y + box.height) / cell; row++) {
            int end = row * columns + (box.x + box.width) / cell;
            for (int i = row * columns + box.x / cell; i < end; i++) {
                if (cells[i] > tolerated.ordinal()) {
                    return false;
                }
            }
        }
        mark(box, Use.WORDS);
        return true;
    }

    void mark(Rectangle wanted, Use use) {
        Rectangle box = wanted.intersection(board);
        for (int row = box.y / cell; !box.isEmpty() && row < (box.y + box.height) / cell; row++) {
            int end = row * columns + (box.x + box.width) / cell;
            for (int i = row * columns + box.x / cell; i < end; i++) {
                cells[i] = (byte) Math.max(cells[i], use.ordinal());
            }
        }
    }
}
