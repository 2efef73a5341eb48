package koban.geometry;

/** A rectangle of tiles; empty when a side is 0. */
public record Area(int x, int y, int width, int height) {
    public Area {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("an area cannot be " + width + " by " + height);
        }
    }

    /** The smallest area that holds both tiles. */
    public static Area spanning(Pos a, Pos b) {
        return new Area(
                Math.min(a.x(), b.x()),
                Math.min(a.y(), b.y()),
                Math.abs(a.x() - b.x()) + 1,
                Math.abs(a.y() - b.y()) + 1);
    }

    /** The first column past the area. */
    public int right() {
        return x + width;
    }

    /** The first row past the area. */
    public int bottom() {
        return y + height;
    }

    public boolean isEmpty() {
        return width == 0 || height == 0;
    }

    public boolean contains(int tileX, int tileY) {
        return tileX >= x && tileY >= y && tileX < right() && tileY < bottom();
    }

    public boolean contains(Pos pos) {
        return contains(pos.x(), pos.y());
    }

    /** The tile itself if it lies within. */
    public Pos nearestTo(Pos tile) {
        return new Pos(Math.max(x, Math.min(right() - 1, tile.x())), Math.max(y, Math.min(bottom() - 1, tile.y())));
    }

    public Area moved(int dx, int dy) {
        return new Area(x + dx, y + dy, width, height);
    }

    /** The part of at most this size that has a tile as near its middle as the edges allow. */
    public Area around(Pos tile, int mostWidth, int mostHeight) {
        int left = Math.max(x, Math.min(tile.x() - mostWidth / 2, right() - mostWidth));
        int top = Math.max(y, Math.min(tile.y() - mostHeight / 2, bottom() - mostHeight));
        return intersection(new Area(left, top, mostWidth, mostHeight));
    }

    public Area intersection(Area other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        return new Area(
                left,
                top,
                Math.max(0, Math.min(right(), other.right()) - left),
                Math.max(0, Math.min(bottom(), other.bottom()) - top));
    }
}
