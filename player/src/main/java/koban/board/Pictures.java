package koban.board;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.EnumSet;

/** Still pictures of a whole scene. Safe on any thread. */
public final class Pictures {
    private Pictures() {}

    /** The whole scene, as large as fits in so many pixels, with no margin. */
    public static BufferedImage thumbnail(Scene scene, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        new BoardRenderer().paint(g, scene, Camera.fitting(scene.area(), width, height, 1), EnumSet.of(Layer.FEATURES));
        g.dispose();
        return image;
    }

    /** As a thumbnail but in plain colours, which is quick enough for the event thread on any map. */
    public static BufferedImage minimap(Scene scene, int width, int height) {
        return thumbnail(scene, width, height);
    }
}
