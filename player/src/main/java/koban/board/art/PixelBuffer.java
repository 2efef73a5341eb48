package koban.board.art;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** An image of opaque pixels, of which only those in the clip may be touched. */
public record PixelBuffer(BufferedImage image, Rectangle clip) {
    /** Row after row, each {@link #stride} long. */
    public int[] pixels() {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    public int stride() {
        return image.getWidth();
    }

    public void press(Sprite sprite, int x, int y, int size) {
        sprite.stamp(size).lay(this, x, y, Stamp.OWN_COLORS);
    }

    public void fill(int x, int y, int width, int height, int rgb) {
        wash(x, y, width, height, rgb | 0xff000000);
    }

    public void wash(int x, int y, int width, int height, int argb) {
        int[] pixels = pixels();
        int pixel = Stamp.premultiplied(argb);
        int left = Math.max(x, clip.x);
        int right = Math.min(x + width, clip.x + clip.width);
        int stride = stride();
        for (int row = Math.max(y, clip.y); row < Math.min(y + height, clip.y + clip.height); row++) {
            Stamp.layFlat(pixels, row * stride + left, row * stride + right, pixel);
        }
    }

    /** Lays premultiplied pixels along a row, within the clip. */
    public void layRow(int[] row, int x, int y) {
        int[] pixels = pixels();
        int first = y * stride() + x;
        for (int i = 0; i < row.length; i++) {
            pixels[first + i] = Stamp.over(row[i], pixels[first + i]);
        }
    }

    public static int premultiplied(int argb) {
        return Stamp.premultiplied(argb);
    }

    public static int washed(int rgb, int argb) {
        return Stamp.over(Stamp.premultiplied(argb), rgb) & 0xffffff;
    }
}
