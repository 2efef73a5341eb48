package koban.board;

import java.awt.Rectangle;
import koban.geometry.Area;

/**
 * Where tiles fall on device pixels.
 *
 * @param x the pixel at which the map's first column starts
 * @param tile the side of a tile, which is a whole number unless tiles are tiny
 */
record Lattice(int x, int y, double tile) {
    int column(int pixel) {
        return (int) Math.floor((pixel - x) / tile);
    }

    int row(int pixel) {
        return (int) Math.floor((pixel - y) / tile);
    }

    int left(double column) {
        return x + (int) Math.ceil(column * tile);
    }

    int top(double row) {
        return y + (int) Math.ceil(row * tile);
    }

    Rectangle pixels(Area tiles) {
        int left = left(tiles.x());
        int top = top(tiles.y());
        return new Rectangle(left, top, left(tiles.right()) - left, top(tiles.bottom()) - top);
    }

    /** The tiles that a rectangle of pixels touches, on the map or off it. */
    Area tiles(int left, int top, int width, int height) {
        int column = column(left);
        int row = row(top);
        return new Area(column, row, column(left + width - 1) - column + 1, row(top + height - 1) - row + 1);
    }
}
