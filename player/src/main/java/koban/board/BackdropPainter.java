package koban.board;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Set;
import koban.board.art.Hues;
import koban.board.art.PixelBuffer;
import koban.board.art.Stretcher;
import koban.board.art.TileMarks;
import koban.board.art.Tiles;
import koban.board.pictures.OwnPicture;
import koban.geometry.Area;
import koban.map.Backdrop;
import koban.map.Extent;
import koban.map.Look;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** Paints a scene's backdrop, and over it the flat colour that each tile needs to be read. */
final class BackdropPainter {
    private static final int BLOCKED = 0x241a30;

    private final PixelBuffer canvas;
    private final Scene scene;
    private final Lattice lattice;
    private final Set<Layer> layers;
    private final @Nullable OwnPicture picture;
    private final Rectangle whole = new Rectangle();
    private final boolean tinted;

    BackdropPainter(PixelBuffer canvas, Scene scene, Lattice lattice, Set<Layer> layers) {
        this.canvas = canvas;
        this.scene = scene;
        this.lattice = lattice;
        this.layers = layers;
        boolean costsUnread = layers.contains(Layer.COSTS) && lattice.tile() < Illustrator.SMALLEST_TILE_WITH_COSTS;
        tinted = layers.contains(Layer.TINT) || (layers.contains(Layer.OBSTACLES) && costsUnread);
        Backdrop backdrop = scene.backdrop();
        picture = backdrop == null ? null : scene.pictures().get(backdrop.image());
        if (backdrop != null && picture != null) {
            Extent at = backdrop.at();
            Extent size = backdrop.sizeOn(scene.area());
            whole.setFrameFromDiagonal(
                    lattice.left(at.x()),
                    lattice.top(at.y()),
                    lattice.left(at.x() + size.x()),
                    lattice.top(at.y() + size.y()));
        }
    }

    /** Whether nothing that is painted before it would show. */
    boolean hidesAll() {
        return whole.contains(canvas.clip());
    }

    boolean touches(int x, int y) {
        return picture != null && whole.intersects(lattice.pixels(new Area(x, y, 1, 1)));
    }

    boolean marksBlocked() {
        return tinted || layers.contains(Layer.OBSTACLES);
    }

    void paint() {
        Rectangle part = whole.intersection(canvas.clip());
        if (picture == null || part.isEmpty()) {
            return;
        }
        if (!picture.isOpaque()) {
            canvas.fill(part.x, part.y, part.width, part.height, Hues.PARCHMENT);
        }
        BufferedImage level = picture.levelFor(whole);
        boolean smooth = !picture.isCrisp(whole, whole.width / lattice.tile());
        new Stretcher(level, level.getRaster().getBounds(), smooth).lay(canvas, whole);
        int[] washes = new int[part.width];
        for (int y = part.y; y < part.y + part.height; y++) {
            if (y == part.y || lattice.row(y) != lattice.row(y - 1)) {
                choose(washes, part.x, Math.min(lattice.row(y), scene.area().height() - 1));
            }
            canvas.layRow(washes, part.x, y);
        }
    }

    private void choose(int[] washes, int left, int row) {
        int last = -1;
        for (int i = 0; i < washes.length; i++) {
            int column = Math.min(lattice.column(left + i), scene.area().width() - 1);
            washes[i] = column == last ? washes[i - 1] : PixelBuffer.premultiplied(washOf(column, row));
            last = column;
        }
    }

    private int washOf(int x, int y) {
        Terrain terrain = scene.terrain(x, y);
        if (terrain == null) {
            // The fog's edge is rounded, and would leave the corners of an unseen tile bare.
            return Hues.veil(Hues.PARCHMENT, 1);
        }
        int cost = scene.cost(x, y);
        boolean sketched = lattice.tile() < Illustrator.SMALLEST_TILE;
        if (cost <= 0) {
            return marksBlocked() ? Hues.veil(BLOCKED, tinted ? 0.55 : 0.15) : 0;
        }
        if (sketched && scene.isVisited(x, y)) {
            return Hues.veil(TileMarks.hue(scene.warmth(x, y)), 1);
        }
        if (sketched && layers.contains(Layer.HEAT)) {
            return Heat.of(cost);
        }
        boolean plain = terrain.look() == Look.PATH && terrain.color() == null;
        boolean byCost = plain || cost != terrain.cost() || !layers.contains(Layer.TINT);
        if (!tinted || (byCost && cost == 1)) {
            return 0;
        }
        return Hues.veil(byCost ? Heat.of(cost) & 0xffffff : Tiles.hue(terrain), 0.5);
    }
}
