package koban.board;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import koban.map.Area;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of a view of a map. They are kept from one frame to the next: a pan slides them and an edit touches only
 * its own, so a frame's cost follows what changed and not the map's size. Pixels off the map hold nothing of use.
 */
final class Frame {
    private static final int MOST_TILES_COMPARED = 40_000;
    private static final int BLOCK = 8;

    private final BufferedImage image;
    private final int[] pixels;
    private @Nullable Shown shown;

    private record Shown(Scene scene, Lattice lattice, Set<Layer> layers) {}

    Frame(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    BufferedImage image() {
        return image;
    }

    Canvas canvas(Rectangle clip) {
        return new Canvas(pixels, image.getWidth(), clip);
    }

    void show(Scene scene, Lattice lattice, Set<Layer> layers) {
        Shown before = shown;
        Shown now = new Shown(scene, lattice, Set.copyOf(layers));
        shown = null;
        List<Area> suspects = before != null && canReuse(before, now) ? scene.suspectsSince(before.scene) : null;
        if (before == null || suspects == null) {
            repaint(now, bounds());
        } else {
            slide(now, lattice.x() - before.lattice.x(), lattice.y() - before.lattice.y());
            repaintChanges(now, before.scene, suspects);
        }
        shown = now;
    }

    private boolean canReuse(Shown before, Shown now) {
        return before.lattice.tile() == now.lattice.tile()
                && before.layers.equals(now.layers)
                && before.scene.area().equals(now.scene.area())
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

    private void repaintChanges(Shown now, Scene earlier, List<Area> suspects) {
        int reach = reach(now.lattice);
        Area inView =
                grown(now.lattice.tiles(-reach, -reach, image.getWidth() + 2 * reach, image.getHeight() + 2 * reach));
        List<Area> parts = suspects.stream()
                .map(inView::intersection)
                .filter(part -> !part.isEmpty())
                .toList();
        long tiles = parts.stream()
                .mapToLong(part -> (long) part.width() * part.height())
                .sum();
        if (tiles <= MOST_TILES_COMPARED) {
            parts.forEach(part -> repaintDifferences(now, earlier, part));
        } else if (tiles * 4 < (long) inView.width() * inView.height()) {
            parts.forEach(part -> repaintAround(now, grown(part)));
        } else {
            repaint(now, bounds());
        }
    }

    /** Compares block by block, so that two changes far apart do not repaint all that lies between them. */
    private void repaintDifferences(Shown now, Scene earlier, Area part) {
        for (int top = part.y(); top < part.bottom(); top += BLOCK) {
            for (int left = part.x(); left < part.right(); left += BLOCK) {
                Area block = new Area(left, top, BLOCK, BLOCK).intersection(part);
                Rectangle changed = differences(now.scene, earlier, block);
                if (!changed.isEmpty()) {
                    repaintAround(now, withJoined(now.scene, earlier, changed));
                }
            }
        }
    }

    private static Rectangle differences(Scene scene, Scene earlier, Area block) {
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int y = block.y(); y < block.bottom(); y++) {
            for (int x = block.x(); x < block.right(); x++) {
                if (!scene.looksSame(earlier, x, y)) {
                    changed.add(x, y);
                    changed.add(x + 1, y + 1);
                }
            }
        }
        return changed;
    }

    /** Takes in the neighbours whose walls or bridges the change has altered. */
    private static Area withJoined(Scene scene, Scene earlier, Rectangle changed) {
        Area near = grown(new Area(changed.x, changed.y, changed.width, changed.height))
                .intersection(scene.area());
        for (int y = near.y(); y < near.bottom(); y++) {
            for (int x = near.x(); x < near.right(); x++) {
                if (Joins.sides(scene, x, y) != Joins.sides(earlier, x, y)
                        || !Objects.equals(Joins.bed(scene, x, y), Joins.bed(earlier, x, y))) {
                    changed.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        return new Area(changed.x, changed.y, changed.width, changed.height);
    }

    private static Area grown(Area tiles) {
        return new Area(tiles.x() - 1, tiles.y() - 1, tiles.width() + 2, tiles.height() + 2);
    }

    private void repaintAround(Shown now, Area tiles) {
        Rectangle around = now.lattice.pixels(tiles);
        around.grow(reach(now.lattice), reach(now.lattice));
        repaint(now, around);
    }

    /** How far past a tile its art can show, in pixels. */
    private static int reach(Lattice lattice) {
        return lattice.tile() >= Illustrator.SMALLEST_TILE ? (int) lattice.tile() / 2 + 1 : Sketcher.REACH;
    }

    private void repaint(Shown now, Rectangle part) {
        Rectangle clip = part.intersection(bounds()).intersection(now.lattice.pixels(now.scene.area()));
        if (!clip.isEmpty()) {
            canvas(clip).paint(now.scene, now.lattice, now.layers);
        }
    }

    private Rectangle bounds() {
        return new Rectangle(image.getWidth(), image.getHeight());
    }
}
