package koban.stream.stage;

import java.awt.Rectangle;
import java.util.BitSet;

/** Which parts of the board already hold a label, to the nearest few pixels. */
final class Room {
    private static final int CELL = 2;

    private final Rectangle board;
    private final int columns;
    private final BitSet taken = new BitSet();

    Room(int width, int height) {
        this.board = new Rectangle(width, height);
        this.columns = width / CELL + 1;
    }

    Room copy() {
        Room copy = new Room(board.width, board.height);
        copy.taken.or(taken);
        return copy;
    }

    /** Takes the box, if it is on the board and free. */
    boolean claim(Rectangle box) {
        if (!board.contains(box) || isTaken(box)) {
            return false;
        }
        take(box);
        return true;
    }

    void take(Rectangle wanted) {
        Rectangle box = wanted.intersection(board);
        for (int row = box.y / CELL; !box.isEmpty() && row < (box.y + box.height) / CELL; row++) {
            taken.set(row * columns + box.x / CELL, row * columns + (box.x + box.width) / CELL);
        }
    }

    private boolean isTaken(Rectangle box) {
        for (int row = box.y / CELL; row < (box.y + box.height) / CELL; row++) {
            int next = taken.nextSetBit(row * columns + box.x / CELL);
            if (next >= 0 && next < row * columns + (box.x + box.width) / CELL) {
                return true;
            }
        }
        return false;
    }
}
