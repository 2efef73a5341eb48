package koban.editor.document;

import java.util.BitSet;
import koban.geometry.Area;
import koban.geometry.Pos;

/** An immutable set of tiles of any shape. */
public final class Region {
    public static final Region EMPTY = new Region(new Area(0, 0, 0, 0), new BitSet());

    /** A question about a tile. */
    public interface TileTest {
        boolean test(int x, int y);
    }

    /** Something done to a tile. */
    public interface TileVisitor {
        void visit(int x, int y);
    }

    // The bounds are always tight, so equal sets have equal fields.
    private final Area bounds;
    private final BitSet tiles;
    private final int size;

    private Region(Area bounds, BitSet tiles) {
        this.bounds = bounds;
        this.tiles = tiles;
        this.size = tiles.cardinality();
    }

    public static Region of(Area area) {
        if (area.isEmpty()) {
            return EMPTY;
        }
        BitSet tiles = new BitSet();
        tiles.set(0, area.width() * area.height());
        return new Region(area, tiles);
    }

    public static Region of(Pos tile) {
        return of(Area.spanning(tile, tile));
    }

    /** The tiles of an area that pass a test. */
    public static Region where(Area area, TileTest member) {
        BitSet tiles = new BitSet(area.width() * area.height());
        int index = 0;
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++, index++) {
                if (member.test(x, y)) {
                    tiles.set(index);
                }
            }
        }
        return of(area, tiles);
    }

    /** The tiles of an area whose bits, in reading order, are set. */
    public static Region of(Area area, BitSet bits) {
        if (bits.isEmpty()) {
            return EMPTY;
        }
        int width = area.width();
        int top = bits.nextSetBit(0) / width;
        int bottom = (bits.length() - 1) / width + 1;
        int left = width;
        int right = 0;
        for (int row = top; row < bottom; row++) {
            BitSet line = bits.get(row * width, (row + 1) * width);
            if (!line.isEmpty()) {
                left = Math.min(left, line.nextSetBit(0));
                right = Math.max(right, line.length());
            }
        }
        BitSet tight = new BitSet();
        for (int row = top; row < bottom; row++) {
            BitSet line = bits.get(row * width + left, row * width + right);
            int offset = (row - top) * (right - left);
            for (int from = line.nextSetBit(0); from >= 0; from = line.nextSetBit(line.nextClearBit(from))) {
                tight.set(offset + from, offset + line.nextClearBit(from));
            }
        }
        return new Region(new Area(area.x() + left, area.y() + top, right - left, bottom - top), tight);
    }

    /** The smallest area that holds every tile. */
    public Area bounds() {
        return bounds;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean isRectangle() {
        return size == bounds.width() * bounds.height();
    }

    public boolean contains(int x, int y) {
        return bounds.contains(x, y) && tiles.get((y - bounds.y()) * bounds.width() + x - bounds.x());
    }

    public boolean contains(Pos tile) {
        return contains(tile.x(), tile.y());
    }

    /** Visits every tile in reading order. */
    public void forEach(TileVisitor visitor) {
        int index = 0;
        for (int y = bounds.y(); y < bounds.bottom(); y++) {
            for (int x = bounds.x(); x < bounds.right(); x++, index++) {
                if (tiles.get(index)) {
                    visitor.visit(x, y);
                }
            }
        }
    }

    public Region moved(int dx, int dy) {
        return isEmpty() ? this : new Region(bounds.moved(dx, dy), tiles);
    }

    public Region plus(Region other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        Area both = Area.spanning(
                new Pos(Math.min(bounds.x(), other.bounds.x()), Math.min(bounds.y(), other.bounds.y())),
                new Pos(
                        Math.max(bounds.right(), other.bounds.right()) - 1,
                        Math.max(bounds.bottom(), other.bounds.bottom()) - 1));
        return where(both, (x, y) -> contains(x, y) || other.contains(x, y));
    }

    public Region minus(Region other) {
        return where(bounds, (x, y) -> contains(x, y) && !other.contains(x, y));
    }

    public Region within(Area area) {
        Area kept = bounds.intersection(area);
        return isEmpty() || kept.equals(bounds) ? this : where(kept, this::contains);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Region region && bounds.equals(region.bounds) && tiles.equals(region.tiles);
    }

    @Override
    public int hashCode() {
        return bounds.hashCode() * 31 + size;
    }

    @Override
    public String toString() {
        return size + " tiles in " + bounds;
    }
}
