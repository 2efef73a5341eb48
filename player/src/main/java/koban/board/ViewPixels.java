package koban.board;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Objects;
import java.util.Set;
import koban.board.art.PixelBuffer;
import koban.board.art.Stretcher;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of a view of a map. They are kept from one frame to the next: a pan slides them and an edit touches only
 * its own, so a frame's cost follows what changed and not the map's size. Pixels off the map hold nothing of use.
 */
final class ViewPixels {
    private final BufferedImage image;
    private final int[] pixels;
    private @Nullable Shown shown;

    private record Shown(Scene scene, Lattice lattice, Set<Layer> layers) {}

    ViewPixels(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    /** The whole of a scene. */
    static BufferedImage of(Scene scene, int tile, Set<Layer> layers) {
        ViewPixels whole =
                new ViewPixels(scene.area().width() * tile, scene.area().height() * tile);
        whole.show(scene, new Lattice(0, 0, tile), layers);
        return whole.image;
    }

    /** The pixels that there are, if they are of the view's size, or else blank ones. */
    static ViewPixels sizedFor(Camera camera, @Nullable ViewPixels kept) {
        return kept != null && kept.bounds().equals(new Rectangle(camera.deviceWidth(), camera.deviceHeight()))
                ? kept
                : new ViewPixels(camera.deviceWidth(), camera.deviceHeight());
    }

    BufferedImage image() {
        return image;
    }

    /** Null unless it shows a map of that size. */
    @Nullable
    Lattice latticeOver(Area map) {
        return shown != null && shown.scene.area().equals(map) ? shown.lattice : null;
    }

    /** Where what it shows of the map would lie at another zoom. */
    Rectangle2D boxOn(Lattice other) {
        Lattice own = Objects.requireNonNull(shown).lattice;
        double grown = other.tile() / own.tile();
        Rectangle part = onMap();
        return new Rectangle2D.Double(
                other.x() + (part.x - own.x()) * grown,
                other.y() + (part.y - own.y()) * grown,
                part.width * grown,
                part.height * grown);
    }

    /** Lays what it shows of the map on a canvas that is at another zoom. */
    void stretch(PixelBuffer canvas, Lattice other) {
        new Stretcher(image, onMap(), true).lay(canvas, boxOn(other));
    }

    private Rectangle onMap() {
        return Objects.requireNonNull(shown).lattice.pixels(shown.scene.area()).intersection(bounds());
    }

    void show(Scene scene, Lattice lattice, Set<Layer> layers) {
        Shown before = shown;
        Shown now = new Shown(scene, lattice, Set.copyOf(layers));
        shown = null;
        if (before == null || !canReuse(before, now)) {
            repaint(now, bounds());
        } else {
            slide(now, lattice.x() - before.lattice.x(), lattice.y() - before.lattice.y());
            repaintChanges(now, before.scene);
        }
        shown = now;
    }

    private boolean canReuse(Shown before, Shown now) {
        return before.lattice.tile() == now.lattice.tile()
                && before.layers.equals(now.layers)
                && before.scene.area().equals(now.scene.area())
                && Objects.equals(before.scene.backdrop(), now.scene.backdrop())
                && before.scene.pictures().decoded().equals(now.scene.pictures().decoded())
                && Math.abs(before.lattice.x() - now.lattice.x()) < image.getWidth()
                && Math.abs(before.lattice.y() - now.lattice.y()) < image.getHeight();
    }

    private void slide(Shown now, int dx, int dy) {
        if (dx == 0 && dy == 0) {
            return;
        }
        int width = image.getWidth();
        int height = image.getHeight();
        // One copy moves every row; what wraps around a side lands in the strip that is repainted anyway.
        int shift = dy * width + dx;
        System.arraycopy(pixels, Math.max(0, -shift), pixels, Math.max(0, shift), pixels.length - Math.abs(shift));
        repaint(now, new Rectangle(0, dy > 0 ? 0 : height + dy, width, Math.abs(dy)));
        repaint(now, new Rectangle(dx > 0 ? 0 : width + dx, Math.max(0, dy), Math.abs(dx), height - Math.abs(dy)));
    }

    private void repaintChanges(Shown now, Scene earlier) {
        // How far past a tile its art can show.
        int reach = now.lattice.tile() >= Illustrator.SMALLEST_TILE ? (int) now.lattice.tile() / 2 + 1 : Sketcher.REACH;
        Area view = now.lattice.tiles(-reach, -reach, image.getWidth() + 2 * reach, image.getHeight() + 2 * reach);
        for (Area changed : ChangedTiles.between(earlier, now.scene, view)) {
            Rectangle around = now.lattice.pixels(changed);
            around.grow(reach, reach);
            repaint(now, around);
        }
    }

    private void repaint(Shown now, Rectangle part) {
        Rectangle clip = part.intersection(bounds()).intersection(now.lattice.pixels(now.scene.area()));
        if (!clip.isEmpty()) {
            PixelBuffer canvas = new PixelBuffer(image, clip);
            if (now.lattice.tile() >= Illustrator.SMALLEST_TILE) {
                new Illustrator(canvas, now.scene, now.lattice, now.layers).paint();
            } else {
                new Sketcher(canvas, now.scene, now.lattice, now.layers).paint();
            }
        }
    }

    private Rectangle bounds() {
        return new Rectangle(image.getWidth(), image.getHeight());
    }
}
