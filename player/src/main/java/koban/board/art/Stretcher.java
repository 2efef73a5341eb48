package koban.board.art;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/**
 * Scales an image of packed pixels onto a board. Java2D interpolates each pixel from scratch, which is too slow for a
 * whole frame; here a row is widened once and serves all the rows that lie between it and the next.
 */
public final class Stretcher {
    private final BufferedImage source;
    private final Rectangle part;
    private final boolean smooth;

    /** For each pixel along one side, the two that it lies between and the second's share of 256. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Samples(int[] first, int[] second, int[] share) {}

    /** For a part of an image whose type is {@code INT_RGB} or {@code INT_ARGB_PRE}. */
    public Stretcher(BufferedImage source, Rectangle part, boolean smooth) {
        this.source = source;
        this.part = part;
        this.smooth = smooth;
    }

    /** Lays the part over a box. A pixel comes out the same whatever the canvas's clip. */
    public void lay(PixelBuffer canvas, Rectangle2D box) {
        Rectangle target = box.getBounds().intersection(canvas.clip());
        if (target.isEmpty() || part.isEmpty()) {
            return;
        }
        Samples columns = samples(target.x - box.getX(), target.width, part.width / box.getWidth(), part.width);
        Samples rows = samples(target.y - box.getY(), target.height, part.height / box.getHeight(), part.height);
        int[] upper = new int[target.width];
        int[] lower = new int[target.width];
        int[] line = new int[target.width];
        boolean opaque = !source.getColorModel().hasAlpha();
        for (int y = 0; y < target.height; y++) {
            if (y == 0 || rows.first[y] != rows.first[y - 1]) {
                if (y > 0 && rows.first[y] == rows.second[y - 1]) {
                    System.arraycopy(lower, 0, upper, 0, upper.length);
                } else {
                    widen(rows.first[y], columns, upper, line);
                }
                widen(rows.second[y], columns, lower, line);
            }
            blend(upper, lower, rows.share[y], line);
            if (opaque) {
                System.arraycopy(line, 0, canvas.pixels(), (target.y + y) * canvas.stride() + target.x, line.length);
            } else {
                canvas.layRow(line, target.x, target.y + y);
            }
        }
    }

    private Samples samples(double offset, int count, double step, int length) {
        Samples samples = new Samples(new int[count], new int[count], new int[count]);
        for (int i = 0; i < count; i++) {
            double at = Math.max(0, Math.min(length - 1, (offset + i + 0.5) * step - (smooth ? 0.5 : 0)));
            samples.first[i] = (int) at;
            samples.second[i] = Math.min(length - 1, (int) at + 1);
            samples.share[i] = smooth ? (int) ((at - (int) at) * 256) : 0;
        }
        return samples;
    }

    private void widen(int row, Samples columns, int[] into, int[] spare) {
        int[] pixels = ((DataBufferInt) source.getRaster().getDataBuffer()).getData();
        int start = (part.y + row) * source.getWidth() + part.x;
        // Gathered first: over arrays that start together, the compiler mixes several pixels at once.
        for (int x = 0; x < into.length; x++) {
            into[x] = pixels[start + columns.first[x]];
            spare[x] = pixels[start + columns.second[x]];
        }
        for (int x = 0; x < into.length; x++) {
            into[x] = mix(into[x], spare[x], columns.share[x]);
        }
    }

    private static void blend(int[] upper, int[] lower, int share, int[] into) {
        for (int x = 0; x < into.length; x++) {
            into[x] = mix(upper[x], lower[x], share);
        }
    }

    private static int mix(int one, int other, int share) {
        int redAndBlue = (one & 0xff00ff) * (256 - share) + (other & 0xff00ff) * share + 0x800080;
        int alphaAndGreen = ((one >>> 8) & 0xff00ff) * (256 - share) + ((other >>> 8) & 0xff00ff) * share + 0x800080;
        return ((redAndBlue >>> 8) & 0xff00ff) | (alphaAndGreen & 0xff00ff00);
    }
}
