package koban.map;

import java.util.Arrays;

/**
 * A grid of whole numbers in copy-on-write chunks, so that a changed copy shares all that it did not touch.
 *
 * <p>Cells of a chunk that lie past the map's edge are always 0, which lets chunks be compared whole.
 */
final class Cells {
    static final int SHIFT = 4;
    static final int CHUNK = 1 << SHIFT;
    private static final int MASK = CHUNK - 1;
    private static final int[] ZEROS = new int[CHUNK * CHUNK];

    private final int[][][] rows;

    private Cells(int[][][] rows) {
        this.rows = rows;
    }

    static Cells zeros(int width, int height) {
        int[][] row = new int[chunksFor(width)][];
        Arrays.fill(row, ZEROS);
        int[][][] rows = new int[chunksFor(height)][][];
        Arrays.fill(rows, row);
        return new Cells(rows);
    }

    static int chunksFor(int tiles) {
        return (tiles + MASK) >> SHIFT;
    }

    static int slot(int x, int y) {
        return (y & MASK) << SHIFT | (x & MASK);
    }

    int get(int x, int y) {
        return rows[y >> SHIFT][x >> SHIFT][slot(x, y)];
    }

    boolean sameChunk(Cells other, int column, int row) {
        return Arrays.equals(rows[row][column], other.rows[row][column]);
    }

    /** A copy to change through {@link #set}. */
    Cells fork() {
        return new Cells(rows.clone());
    }

    /** Changes a fork of {@code base}, first copying whatever the two still share. */
    void set(Cells base, int x, int y, int value) {
        if (get(x, y) == value) {
            return;
        }
        int row = y >> SHIFT;
        int column = x >> SHIFT;
        if (rows[row] == base.rows[row]) {
            rows[row] = rows[row].clone();
        }
        if (rows[row][column] == base.rows[row][column]) {
            rows[row][column] = rows[row][column].clone();
        }
        rows[row][column][slot(x, y)] = value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cells cells && Arrays.deepEquals(rows, cells.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }
}
