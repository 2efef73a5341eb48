package koban.board.pictures;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A decoded picture, with ever smaller copies of itself so that it is smooth at any size. Safe on any thread. */
public final class OwnPicture {
    /** A PNG with no more pixels than this to a tile is taken for pixel art. */
    private static final int COARSE = 64;

    private final List<BufferedImage> levels = new ArrayList<>();
    private final WeakReference<OwnPicture> weakly = new WeakReference<>(this);
    private final boolean lossless;
    private final boolean opaque;

    OwnPicture(BufferedImage image, boolean lossless) {
        this.lossless = lossless;
        opaque = !image.getColorModel().hasAlpha() || isSolid(image.getAlphaRaster());
        levels.add(image);
        for (BufferedImage level = image; level.getWidth() > 1 || level.getHeight() > 1; levels.add(level)) {
            level = halved(level);
        }
    }

    /** Always the same one, to be a key in caches that must not keep the picture in memory. */
    public WeakReference<OwnPicture> weakly() {
        return weakly;
    }

    /** Its width over its height. */
    public double aspect() {
        return (double) levels.get(0).getWidth() / levels.get(0).getHeight();
    }

    /** Whether nothing shows through it. */
    public boolean isOpaque() {
        return opaque;
    }

    private static boolean isSolid(Raster alpha) {
        int[] row = new int[alpha.getWidth()];
        return IntStream.range(0, alpha.getHeight())
                .allMatch(y -> Arrays.stream(alpha.getSamples(0, y, row.length, 1, 0, row))
                        .allMatch(value -> value == 0xff));
    }

    /** The smallest copy that is no smaller than a box of pixels, or else the picture itself. Not to be changed. */
    public BufferedImage levelFor(Rectangle2D pixels) {
        BufferedImage image = levels.get(0);
        for (BufferedImage smaller : levels) {
            if (smaller.getWidth() >= pixels.getWidth() && smaller.getHeight() >= pixels.getHeight()) {
                image = smaller;
            }
        }
        return image;
    }

    /** Whether it is pixel art that keeps hard edges in a box of pixels that is so many tiles wide. */
    public boolean isCrisp(Rectangle2D pixels, double tiles) {
        int width = levels.get(0).getWidth();
        return lossless && width <= COARSE * tiles && width <= pixels.getWidth();
    }

    /** Stretches it over a box that is so many tiles wide. */
    public void paint(Graphics2D graphics, Rectangle2D box, double tiles) {
        Rectangle2D pixels = graphics.getTransform().createTransformedShape(box).getBounds2D();
        BufferedImage image = levelFor(pixels);
        Graphics2D g = (Graphics2D) graphics.create();
        // A softened edge would show as a seam between tiles.
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        g.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                isCrisp(pixels, tiles)
                        ? RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR
                        : RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(
                image,
                new AffineTransform(
                        box.getWidth() / image.getWidth(),
                        0,
                        0,
                        box.getHeight() / image.getHeight(),
                        box.getX(),
                        box.getY()),
                null);
        g.dispose();
    }

    /** Each pixel is the mean of four, which is what interpolation gives at exactly half the size. */
    public static BufferedImage halved(BufferedImage image) {
        BufferedImage half = blankLike(image, (image.getWidth() + 1) / 2, (image.getHeight() + 1) / 2);
        Graphics2D g = half.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(image, 0, 0, half.getWidth(), half.getHeight(), null);
        g.dispose();
        return half;
    }

    static BufferedImage blankLike(BufferedImage image, int width, int height) {
        return new BufferedImage(
                width,
                height,
                image.getColorModel().hasAlpha() ? BufferedImage.TYPE_INT_ARGB_PRE : BufferedImage.TYPE_INT_RGB);
    }
}
