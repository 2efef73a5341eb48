package koban.board.art;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sprite's pixels at one size, cut down to those that it touches. The most recently used are kept. */
public final class Stamp {
    private static final long KEPT_PIXELS = 10_000_000;
    private static final int PIXELS_OF_OVERHEAD = 64;
    private static final Map<Key, Stamp> KEPT = new LinkedHashMap<>(1024, 0.5f, true);
    private static long keptPixels;

    private final Rectangle box;
    private final int[] pixels;
    private final boolean opaque;
    private @Nullable BufferedImage image;

    private record Key(Drawing drawing, int size) {}

    static Stamp of(Drawing drawing, int size) {
        Key key = new Key(drawing, size);
        synchronized (KEPT) {
            Stamp kept = KEPT.get(key);
            if (kept != null) {
                return kept;
            }
        }
        Stamp made = new Stamp(drawing, size);
        keep(key, made);
        return made;
    }

    private static void keep(Key key, Stamp stamp) {
        synchronized (KEPT) {
            if (KEPT.putIfAbsent(key, stamp) == null) {
                keptPixels += stamp.pixels.length + PIXELS_OF_OVERHEAD;
            }
            for (Iterator<Stamp> oldest = KEPT.values().iterator(); keptPixels > KEPT_PIXELS; oldest.remove()) {
                keptPixels -= oldest.next().pixels.length + PIXELS_OF_OVERHEAD;
            }
        }
    }

    private Stamp(Drawing drawing, int size) {
        int margin = (drawing.bleed() * size + 99) / 100;
        int side = size + 2 * margin;
        int[] all = ((DataBufferInt)
                        Sprite.render(drawing, size, margin).getRaster().getDataBuffer())
                .getData();
        box = touched(all, side);
        pixels = new int[box.width * box.height];
        for (int y = 0; y < box.height; y++) {
            System.arraycopy(all, (box.y + y) * side + box.x, pixels, y * box.width, box.width);
        }
        box.translate(-margin, -margin);
        int common = -1;
        for (int pixel : pixels) {
            common &= pixel;
        }
        opaque = common >>> 24 == 0xff;
    }

    /** Lays the stamp over opaque pixels, {@code stride} to a row, with its sprite's corner at x and y. */
    public void press(int[] target, int stride, Rectangle clip, int x, int y) {
        int left = Math.max(clip.x, x + box.x);
        int width = Math.min(clip.x + clip.width, x + box.x + box.width) - left;
        int bottom = Math.min(clip.y + clip.height, y + box.y + box.height);
        for (int row = Math.max(clip.y, y + box.y); row < bottom && width > 0; row++) {
            int from = (row - y - box.y) * box.width + left - x - box.x;
            if (opaque) {
                System.arraycopy(pixels, from, target, row * stride + left, width);
            } else {
                blend(from, target, row * stride + left, width);
            }
        }
    }

    private void blend(int from, int[] target, int to, int length) {
        for (int i = 0; i < length; i++) {
            int over = pixels[from + i];
            if (over != 0) {
                int kept = 256 - (over >>> 24);
                int under = target[to + i];
                target[to + i] = over
                        + ((((under & 0xff00ff) * kept) >>> 8) & 0xff00ff)
                        + ((((under & 0xff00) * kept) >>> 8) & 0xff00);
            }
        }
    }

    synchronized void paint(Graphics2D g, int x, int y) {
        if (pixels.length == 0) {
            return;
        }
        if (image == null) {
            // A copy, since Java2D will not keep an image on the graphics card once its array has been handed out.
            image = new BufferedImage(box.width, box.height, BufferedImage.TYPE_INT_ARGB_PRE);
            image.getRaster().setDataElements(0, 0, box.width, box.height, pixels);
        }
        g.drawImage(image, x + box.x, y + box.y, null);
    }

    private static Rectangle touched(int[] all, int side) {
        Rectangle box = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < side; y++) {
            int left = 0;
            int right = side;
            while (left < right && all[y * side + left] == 0) {
                left++;
            }
            while (left < right && all[y * side + right - 1] == 0) {
                right--;
            }
            if (left < right) {
                box.add(left, y);
                box.add(right, y + 1);
            }
        }
        return box.isEmpty() ? new Rectangle() : box;
    }
}
