package koban.editor.scenery;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import koban.format.tiled.Affine;
import koban.format.tiled.Scenery;
import koban.format.tiled.TilePicture;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/** Draws a map's scenery into a band of its picture, so that the whole picture need never be in memory. */
final class BandEasel implements Scenery.Easel {
    /** Says that a map asks for more drawing than anyone would wait for. */
    static final class TooMuchToDraw extends RuntimeException {}

    /** In pixels: sixty coats of the largest picture. */
    private static final long MOST_WORK = 4L << 30;

    private static final int WORK_OF_A_CALL = 64;
    private static final int LARGEST_KEPT = 512 * 512;
    private static final int MOST_KEPT = 4 << 20;

    private final TileImages images;
    private final double scaleX;
    private final double scaleY;
    private final List<Print> keeping = new ArrayList<>();
    private final BufferedImage band;
    private final Graphics2D g;
    private Rectangle shown = new Rectangle();
    private long kept;
    private long work;

    /** The scales take the map's pixels to the picture's. */
    BandEasel(TileImages images, BufferedImage band, double scaleX, double scaleY) {
        this.images = images;
        this.band = band;
        this.scaleX = scaleX;
        this.scaleY = scaleY;
        this.g = band.createGraphics();
    }

    /** Fills the band with the picture's rows from this one on. */
    void draw(Scenery scenery, int top) {
        shown = new Rectangle(0, top, band.getWidth(), band.getHeight());
        g.setComposite(AlphaComposite.Clear);
        g.fillRect(0, 0, shown.width, shown.height);
        scenery.draw(this, top / scaleY, (top + shown.height) / scaleY);
    }

    @Override
    public Area partOf(TilePicture picture) {
        return images.partOf(picture);
    }

    @Override
    public Scenery.Stamp stamp(TilePicture picture, Affine place, int tint, double opacity) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        return new Print(picture, place, tint, opacity);
    }

    private void spend(long pixels) {
        work += pixels;
        if (work > MOST_WORK) {
            throw new TooMuchToDraw();
        }
    }

    /** A picture in its place, size and colours. A small one is made once and then copied. */
    private final class Print implements Scenery.Stamp {
        private final TilePicture picture;
        private final int tint;
        private final AlphaComposite opacity;
        /** From the square of side 1. */
        private final AffineTransform transform;

        private final Rectangle bounds;
        private @Nullable BufferedImage ready;

        Print(TilePicture picture, Affine place, int tint, double opacity) {
            this.picture = picture;
            this.tint = tint;
            this.opacity = AlphaComposite.SrcOver.derive((float) Math.max(0, Math.min(1, opacity)));
            Area part = images.partOf(picture);
            transform = AffineTransform.getScaleInstance(scaleX, scaleY);
            transform.concatenate(
                    new AffineTransform(place.a(), place.b(), place.c(), place.d(), place.x(), place.y()));
            transform.scale(part.width(), part.height());
            Rectangle2D box =
                    transform.createTransformedShape(new Rectangle(1, 1)).getBounds2D();
            boolean onlyMoved = place.a() == 1 && place.d() == 1;
            if (place.isUpright() && (onlyMoved || scaleX < 1)) {
                // As in Tiled, it goes to whole pixels. Rounding its size up leaves no gaps in a reduced picture.
                bounds = new Rectangle(
                        (int) Math.round(box.getX()),
                        (int) Math.round(box.getY()),
                        Math.max(1, (int) Math.ceil(box.getWidth() - 1e-6)),
                        Math.max(1, (int) Math.ceil(box.getHeight() - 1e-6)));
                AffineTransform snap = AffineTransform.getTranslateInstance(bounds.x, bounds.y);
                snap.scale(bounds.width / box.getWidth(), bounds.height / box.getHeight());
                snap.translate(-box.getX(), -box.getY());
                transform.preConcatenate(snap);
            } else {
                bounds = box.getBounds();
            }
        }

        @Override
        public void press(double right, double down) {
            spend(WORK_OF_A_CALL);
            double dx = Math.floor(right * scaleX + 0.5);
            double dy = Math.floor(down * scaleY + 0.5);
            if (!shown.intersects(bounds.x + dx, bounds.y + dy, bounds.width, bounds.height)) {
                return;
            }
            Rectangle wanted = bounds;
            BufferedImage image = ready;
            if ((long) bounds.width * bounds.height > LARGEST_KEPT) {
                wanted = bounds.intersection(new Rectangle((int) -dx, (int) (shown.y - dy), shown.width, shown.height));
                if (wanted.isEmpty()) {
                    return;
                }
                image = made(wanted);
            } else if (image == null) {
                image = keep(made(bounds));
            }
            spend((long) wanted.width * wanted.height / 2);
            g.setComposite(opacity);
            g.drawImage(image, (int) (wanted.x + dx), (int) (wanted.y + dy) - shown.y, null);
        }

        private BufferedImage keep(BufferedImage image) {
            if (kept > MOST_KEPT) {
                keeping.forEach(print -> print.ready = null);
                keeping.clear();
                kept = 0;
            }
            kept += (long) image.getWidth() * image.getHeight() + WORK_OF_A_CALL;
            keeping.add(this);
            ready = image;
            return image;
        }

        private BufferedImage made(Rectangle part) {
            spend(4L * part.width * part.height);
            BufferedImage source = Objects.requireNonNull(images.pixelsOf(picture));
            // Blending looks at four pixels only, and would skip the rest of a picture that shrinks by more than half.
            while (scaleX < 1 && source.getWidth() > 2 * bounds.width && source.getHeight() > 2 * bounds.height) {
                spend((long) source.getWidth() * source.getHeight());
                Rectangle half = new Rectangle(source.getWidth() / 2, source.getHeight() / 2);
                source = drawn(source, AffineTransform.getScaleInstance(half.width, half.height), half);
            }
            BufferedImage image = drawn(source, transform, part);
            if (tint != 0xffffffff) {
                int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
                for (int i = 0; i < pixels.length; i++) {
                    pixels[i] = tinted(pixels[i], tint);
                }
            }
            return image;
        }
    }

    private static BufferedImage drawn(BufferedImage source, AffineTransform fromTheSquare, Rectangle part) {
        BufferedImage image = new BufferedImage(part.width, part.height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setComposite(AlphaComposite.Src);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.translate(-part.x, -part.y);
        pen.transform(fromTheSquare);
        pen.drawImage(source, 0, 0, 1, 1, null);
        pen.dispose();
        return image;
    }

    /** As in Tiled, a see-through pixel is tinted as if it lay on white. */
    private static int tinted(int argb, int tint) {
        int alpha = argb >>> 24;
        int result = ((alpha * (tint >>> 24) + 127) / 255) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int onWhite = (argb >> shift & 255) * alpha + 255 * (255 - alpha);
            result |= ((onWhite * (tint >> shift & 255) + 255 * 127) / (255 * 255)) << shift;
        }
        return result;
    }
}
