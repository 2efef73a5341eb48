package koban.board.art;

import java.awt.Rectangle;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/**
 * A sprite's pixels at one size, as runs. The art is mostly clear or of flat colour, so runs are smaller than an image
 * and several times quicker to lay down than Java2D's blending.
 */
final class Stamp {
    static final int OWN_COLORS = -1;

    private static final int SHORTEST_FLAT_RUN = 6;
    private static final int BYTES_OF_OVERHEAD = 200;

    private final int margin;
    private final int side;
    private final int[] rowStarts;

    // Each run is its x, then a length and that many premultiplied pixels, or a negated length and one pixel.
    private final int[] runs;

    Stamp(Drawing drawing, int size) {
        margin = (drawing.bleed() * size + 99) / 100;
        side = size + 2 * margin;
        int[] pixels = ((DataBufferInt)
                        Sprite.render(drawing, size, margin).getRaster().getDataBuffer())
                .getData();
        rowStarts = new int[side + 1];
        int[] packed = new int[16 * side];
        for (int y = 0; y < side; y++) {
            if (packed.length < rowStarts[y] + 3 * side) {
                packed = Arrays.copyOf(packed, 2 * packed.length);
            }
            rowStarts[y + 1] = packRow(pixels, y * side, packed, rowStarts[y]);
        }
        runs = Arrays.copyOf(packed, rowStarts[side]);
    }

    long bytes() {
        return (long) Integer.BYTES * (runs.length + rowStarts.length) + BYTES_OF_OVERHEAD;
    }

    /** Lays it with its top left corner at a point, all in one colour or in {@link #OWN_COLORS}. */
    void lay(PixelBuffer canvas, int boxLeft, int boxTop, int rgb) {
        int[] target = canvas.pixels();
        int stride = canvas.stride();
        Rectangle clip = canvas.clip();
        int left = boxLeft - margin;
        int top = boxTop - margin;
        int least = clip.x - left;
        int most = least + clip.width;
        int lastRow = Math.min(side, clip.y + clip.height - top);
        for (int row = Math.max(0, clip.y - top); row < lastRow; row++) {
            int first = (top + row) * stride + left;
            for (int run = rowStarts[row]; run < rowStarts[row + 1]; ) {
                int x = runs[run];
                int length = runs[run + 1];
                int from = Math.max(x, least);
                int to = Math.min(x + Math.abs(length), most);
                if (length < 0) {
                    layFlat(target, first + from, first + to, recolored(runs[run + 2], rgb));
                } else {
                    for (int i = from; i < to; i++) {
                        target[first + i] = over(recolored(runs[run + 2 + i - x], rgb), target[first + i]);
                    }
                }
                run += 2 + Math.max(1, length);
            }
        }
    }

    static void layFlat(int[] target, int from, int to, int pixel) {
        if (pixel >>> 24 == 0xff) {
            for (int i = from; i < to; i++) {
                target[i] = pixel;
            }
        } else {
            for (int i = from; i < to; i++) {
                target[i] = over(pixel, target[i]);
            }
        }
    }

    private static int recolored(int pixel, int rgb) {
        return rgb < 0 ? pixel : (pixel & 0xff000000) | scaled(rgb, (pixel >>> 24) + 1);
    }

    static int premultiplied(int argb) {
        return recolored(argb, argb & 0xffffff);
    }

    static int over(int pixel, int under) {
        return pixel + scaled(under, 256 - (pixel >>> 24));
    }

    private static int scaled(int rgb, int of256) {
        return ((((rgb & 0xff00ff) * of256) >>> 8) & 0xff00ff) | ((((rgb & 0xff00) * of256) >>> 8) & 0xff00);
    }

    /** Returns where the next row's runs start. */
    private int packRow(int[] pixels, int first, int[] packed, int start) {
        int end = start;
        int openRun = -1;
        for (int x = 0; x < side; ) {
            int pixel = pixels[first + x];
            int same = 1;
            while (x + same < side && pixels[first + x + same] == pixel) {
                same++;
            }
            if (pixel == 0) {
                openRun = -1;
            } else if (same >= SHORTEST_FLAT_RUN) {
                openRun = -1;
                packed[end++] = x;
                packed[end++] = -same;
                packed[end++] = pixel;
            } else {
                if (openRun < 0) {
                    openRun = end;
                    packed[end++] = x;
                    packed[end++] = 0;
                }
                packed[openRun + 1] += same;
                Arrays.fill(packed, end, end + same, pixel);
                end += same;
            }
            x += same;
        }
        return end;
    }
}
