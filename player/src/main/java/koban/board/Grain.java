package koban.board;

import java.awt.Rectangle;
import koban.board.art.PixelBuffer;

/** The uneven tone of paint on paper. It is fixed to the map, and spans many tiles so that they do not look alike. */
final class Grain {
    private static final int SIDE = 256;
    private static final int SPOTS_A_TILE = 24;
    // Every other tile is a shade darker, so that steps can be counted with no grid.
    private static final int CHEQUER = 6;
    private static final byte[] DARKNESS = mottle();

    private Grain() {}

    /** A number that is not negative and looks random, but is always the same for a place. */
    static int at(int x, int y) {
        int mixed = x * 0x2c1b3c6d + y * 0x297a2d39;
        mixed = (mixed ^ (mixed >>> 15)) * 0x45d9f3b;
        return (mixed ^ (mixed >>> 16)) >>> 4;
    }

    static void apply(PixelBuffer canvas, Lattice lattice) {
        Rectangle clip = canvas.clip();
        int tile = (int) lattice.tile();
        int[] spots = new int[clip.width];
        int[] columns = new int[clip.width];
        for (int x = 0; x < clip.width; x++) {
            spots[x] = (clip.x + x - lattice.x()) * SPOTS_A_TILE / tile % SIDE;
            columns[x] = (clip.x + x - lattice.x()) / tile;
        }
        int[] kept = new int[clip.width];
        int[] line = new int[clip.width];
        int lastRow = -1;
        for (int y = clip.y; y < clip.y + clip.height; y++) {
            int row = (y - lattice.y()) * SPOTS_A_TILE / tile;
            if (row != lastRow) {
                for (int x = 0; x < kept.length; x++) {
                    kept[x] = 256
                            - DARKNESS[row % SIDE * SIDE + spots[x]]
                            - ((columns[x] + row / SPOTS_A_TILE) & 1) * CHEQUER;
                }
                lastRow = row;
            }
            // Arrays that start together let the compiler darken several pixels at once.
            System.arraycopy(canvas.pixels(), y * canvas.stride() + clip.x, line, 0, line.length);
            darken(line, kept);
            System.arraycopy(line, 0, canvas.pixels(), y * canvas.stride() + clip.x, line.length);
        }
    }

    private static void darken(int[] line, int[] kept) {
        for (int x = 0; x < line.length; x++) {
            line[x] = ((((line[x] & 0xff00ff) * kept[x]) >>> 8) & 0xff00ff)
                    | ((((line[x] & 0xff00) * kept[x]) >>> 8) & 0xff00);
        }
    }

    private static byte[] mottle() {
        byte[] darkness = new byte[SIDE * SIDE];
        for (int y = 0; y < SIDE; y++) {
            float[] broad = smoothRow(y, 32);
            float[] fine = smoothRow(y, 8);
            for (int x = 0; x < SIDE; x++) {
                darkness[y * SIDE + x] = (byte) (10 * broad[x] + 5 * fine[x] + at(x, y) % 3);
            }
        }
        return darkness;
    }

    /** From 0 to 1, changing over so many spots, and repeating with the texture. */
    private static float[] smoothRow(int y, int span) {
        int cells = SIDE / span;
        int top = y / span;
        int bottom = (top + 1) % cells;
        float down = (float) (y % span) / span;
        float[] row = new float[SIDE];
        for (int cell = 0; cell < cells; cell++) {
            int next = (cell + 1) % cells;
            float left = (at(cell, top) % 64 * (1 - down) + at(cell, bottom) % 64 * down) / 64;
            float right = (at(next, top) % 64 * (1 - down) + at(next, bottom) % 64 * down) / 64;
            for (int x = 0; x < span; x++) {
                row[cell * span + x] = left + (right - left) * x / span;
            }
        }
        return row;
    }
}
