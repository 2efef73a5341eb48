package koban.board;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Set;
import koban.board.art.PixelBuffer;

/** Still pictures of a whole scene. Safe on any thread. */
public final class StillPictures {
    private static final Set<Layer> LAYERS = Set.of(Layer.FEATURES);

    private StillPictures() {}

    /** The whole scene, as large as fits in so many pixels, with no margin. */
    public static BufferedImage thumbnail(Scene scene, int width, int height) {
        double fit = fit(scene, width, height);
        int tile = (int) Math.ceil(fit * 2);
        if (tile < Illustrator.SMALLEST_TILE) {
            return minimap(scene, width, height);
        }
        // Art needs whole pixels to a tile, so it is drawn at about twice the size and shrunk.
        Rectangle size = size(scene, width, height);
        BufferedImage small = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = small.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(ViewPixels.of(scene, tile, LAYERS), 0, 0, size.width, size.height, null);
        g.dispose();
        return small;
    }

    /** As a thumbnail but in plain colours, which is quick enough for the event thread on any map. */
    public static BufferedImage minimap(Scene scene, int width, int height) {
        Rectangle size = size(scene, width, height);
        BufferedImage image = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
        new Sketcher(new PixelBuffer(image, size), scene, new Lattice(0, 0, fit(scene, width, height)), LAYERS).paint();
        return image;
    }

    private static Rectangle size(Scene scene, int width, int height) {
        double fit = fit(scene, width, height);
        return new Rectangle((int) Math.max(1, Math.round(scene.area().width() * fit)), (int)
                Math.max(1, Math.round(scene.area().height() * fit)));
    }

    private static double fit(Scene scene, int width, int height) {
        return Math.min(
                Math.max(1.0, width) / scene.area().width(),
                Math.max(1.0, height) / scene.area().height());
    }
}
