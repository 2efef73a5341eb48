package koban.board;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Set;
import javax.swing.JComponent;
import koban.board.art.Hues;
import koban.board.art.PixelBuffer;
import koban.board.theme.Ink;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/** Paints a scene through a camera. It remembers its last frame, so keep one for each component. */
public final class BoardRenderer {
    private static final int SHADOW = 0x14201008;

    private static final int MARGIN = 7;

    private final @Nullable Sharpener sharpener;
    private @Nullable ViewPixels exact;

    /** Every frame is exact. */
    public BoardRenderer() {
        sharpener = null;
    }

    /**
     * For a board that the user zooms: on the screen, a scaled frame stands in for a moment, and the board is repainted
     * when the sharp one is ready. {@link JComponent#print} never gets a stand-in.
     */
    public BoardRenderer(JComponent board) {
        sharpener = new Sharpener(board);
    }

    /** Paints the whole view, the desk around the map included. */
    public void paint(Graphics2D graphics, Scene scene, Camera camera, Set<Layer> layers) {
        Rectangle view = new Rectangle(camera.deviceWidth(), camera.deviceHeight());
        BufferedImage frame = frame(scene, camera, layers);

        Graphics2D g = inDevicePixels(graphics, camera.scale());
        g.clip(view);
        Rectangle map = camera.lattice().pixels(scene.area());
        paintSurround(g, view, map, camera.scale());
        Rectangle shown = map.intersection(view);
        if (!shown.isEmpty()) {
            g.clip(shown);
            g.drawImage(frame, 0, 0, null);
        }
        g.dispose();

        Area region = scene.region();
        if (region != null) {
            Graphics2D over = (Graphics2D) graphics.create();
            new Overlay(over, camera).outline(region, new Color(Hues.RED), 5);
            over.dispose();
        }
    }

    private BufferedImage frame(Scene scene, Camera camera, Set<Layer> layers) {
        if (sharpener != null) {
            return sharpener.frame(scene, camera, layers);
        }
        exact = ViewPixels.sizedFor(camera, exact);
        exact.show(scene, camera.lattice(), layers);
        return exact.image();
    }

    /** At a fractional scale a component can start between two pixels, which would blur the picture. */
    private static Graphics2D inDevicePixels(Graphics2D graphics, double scale) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        AffineTransform given = g.getTransform();
        if (given.getScaleX() == scale && given.getScaleY() == scale) {
            g.setTransform(AffineTransform.getTranslateInstance(
                    (double) Math.round(given.getTranslateX()), (double) Math.round(given.getTranslateY())));
        } else {
            g.scale(1 / scale, 1 / scale);
        }
        return g;
    }

    /** The desk, and on it the sheet that the map is drawn on. */
    private static void paintSurround(Graphics2D g, Rectangle view, Rectangle map, double scale) {
        Color desk = Ink.DESK.color();
        fillAround(g, view, map, desk);
        int unit = (int) Math.max(1, Math.round(scale));
        for (int spread = 3; spread >= 1; spread--) {
            Rectangle shadow = grown(map, (MARGIN + spread * 2) * unit);
            shadow.translate(0, 2 * unit);
            // Mixed here, as a translucent fill is many times slower.
            desk = new Color(PixelBuffer.washed(desk.getRGB(), SHADOW));
            fillAround(g, shadow.intersection(view), map, desk);
        }
        fillAround(g, grown(map, (MARGIN + 1) * unit).intersection(view), map, new Color(0x8a6a44));
        fillAround(g, grown(map, MARGIN * unit).intersection(view), map, new Color(0xf6e8c2));
        fillAround(g, grown(map, 2 * unit).intersection(view), map, new Color(Hues.INK));
    }

    private static Rectangle grown(Rectangle box, int by) {
        return new Rectangle(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by);
    }

    private static void fillAround(Graphics2D g, Rectangle outer, Rectangle hole, Color color) {
        g.setColor(color);
        Rectangles.around(hole, outer).forEach(strip -> g.fillRect(strip.x, strip.y, strip.width, strip.height));
    }
}
