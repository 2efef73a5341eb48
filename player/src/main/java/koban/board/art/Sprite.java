package koban.board.art;

import java.awt.AlphaComposite;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.function.Supplier;
import javax.swing.Icon;
import koban.board.theme.Theme;
import org.jspecify.annotations.Nullable;

/** A square picture that is sharp at any size. Safe on any thread. */
public final class Sprite {
    private static final double THINNEST_OUTLINE_PIXELS = 0.7;

    private static final RecentArt<Stamp> STAMPS = new RecentArt<>(Stamp::new, Stamp::bytes);
    private static final RecentArt<BufferedImage> IMAGES = new RecentArt<>(
            (drawing, size) -> render(drawing, size, 0),
            image -> (long) Integer.BYTES * image.getWidth() * image.getHeight());

    private final Supplier<Drawing> drawing;

    Sprite(Drawing drawing) {
        this.drawing = () -> drawing;
    }

    /** One that is chosen anew whenever it is painted. */
    public Sprite(Supplier<Sprite> choice) {
        this.drawing = () -> choice.get().drawing.get();
    }

    Sprite(String file) {
        this(new Picture(file));
    }

    /** Paints it with its top left corner at a point, on whole device pixels unless it is turned or squeezed. */
    public void paint(Graphics2D g, double x, double y, double size) {
        AffineTransform given = g.getTransform();
        double scale = Math.max(
                Math.hypot(given.getScaleX(), given.getShearY()), Math.hypot(given.getShearX(), given.getScaleY()));
        int pixels = (int) Math.round(size * scale);
        if (pixels < 1) {
            return;
        }
        BufferedImage image = IMAGES.get(drawing.get(), pixels);
        if (given.getScaleX() == scale && given.getScaleY() == scale) {
            int left = (int) Math.round(given.getTranslateX() + x * scale);
            int top = (int) Math.round(given.getTranslateY() + y * scale);
            g.setTransform(new AffineTransform());
            g.drawImage(image, left, top, null);
            g.setTransform(given);
        } else {
            Graphics2D turned = (Graphics2D) g.create();
            turned.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            turned.drawImage(image, new AffineTransform(size / pixels, 0, 0, size / pixels, x, y), null);
            turned.dispose();
        }
    }

    public BufferedImage image(int pixels) {
        return render(drawing.get(), pixels, 0);
    }

    Stamp stamp(int size) {
        return STAMPS.get(drawing.get(), size);
    }

    /** An icon that follows the size setting, and fades in a disabled control. */
    public Icon icon(int size) {
        return new SpriteIcon(this, size);
    }

    static BufferedImage render(Drawing drawing, int size, int margin) {
        int side = size + 2 * margin;
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.translate(margin, margin);
        g.scale(size / 100.0, size / 100.0);
        drawing.draw(new InkPen(g, Math.max(1, THINNEST_OUTLINE_PIXELS * 100 / size / InkPen.OUTLINE)));
        g.dispose();
        return image;
    }

    private record SpriteIcon(Sprite sprite, int size) implements Icon {
        @Override
        public void paintIcon(@Nullable Component control, Graphics graphics, int x, int y) {
            Graphics2D g = (Graphics2D) graphics.create();
            if (control != null && !control.isEnabled()) {
                g.setComposite(AlphaComposite.SrcOver.derive(0.4f));
            }
            sprite.paint(g, x, y, getIconWidth());
            g.dispose();
        }

        @Override
        public int getIconWidth() {
            return Theme.scale(size);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }
}
