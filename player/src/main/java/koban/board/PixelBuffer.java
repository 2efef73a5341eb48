package koban.board;

import java.awt.Rectangle;
import java.util.Set;
import koban.board.art.Sprite;

/** Opaque pixels, {@code stride} to a row, of which only those in the clip may be touched. */
final class PixelBuffer {
    final int[] pixels;
    final int stride;
    final Rectangle clip;

    PixelBuffer(int[] pixels, int stride, Rectangle clip) {
        this.pixels = pixels;
        this.stride = stride;
        this.clip = clip;
    }

    /** Paints the clip, which must lie on the map, from scratch. */
    void paint(Scene scene, Lattice lattice, Set<Layer> layers) {
        if (lattice.tile() >= Illustrator.SMALLEST_TILE) {
            new Illustrator(this, scene, lattice, layers).paint();
        } else {
            new Sketcher(this, scene, lattice, layers).paint();
        }
    }

    void press(Sprite sprite, int x, int y, int size) {
        sprite.press(pixels, stride, clip, x, y, size);
    }

    void fill(int x, int y, int width, int height, int rgb) {
        int right = Math.min(x + width, clip.x + clip.width);
        int bottom = Math.min(y + height, clip.y + clip.height);
        for (int row = Math.max(y, clip.y); row < bottom; row++) {
            for (int i = row * stride + Math.max(x, clip.x); i < row * stride + right; i++) {
                pixels[i] = rgb;
            }
        }
    }

    void wash(int x, int y, int width, int height, int argb) {
        int right = Math.min(x + width, clip.x + clip.width);
        int bottom = Math.min(y + height, clip.y + clip.height);
        for (int row = Math.max(y, clip.y); row < bottom; row++) {
            for (int i = row * stride + Math.max(x, clip.x); i < row * stride + right; i++) {
                pixels[i] = washed(pixels[i], argb);
            }
        }
    }

    static int washed(int rgb, int argb) {
        int alpha = (argb >>> 24) + (argb >>> 31);
        int redAndBlue = ((argb & 0xff00ff) * alpha + (rgb & 0xff00ff) * (256 - alpha)) >>> 8;
        int green = ((argb & 0xff00) * alpha + (rgb & 0xff00) * (256 - alpha)) >>> 8;
        return (redAndBlue & 0xff00ff) | (green & 0xff00);
    }
}
