package koban.player.scenes;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import koban.player.parts.ScenePen;

/** A drawing made once, to be moved about. Drawn anew, its letters and art would be rendered for each new size. */
final class Cutout {
    private final BufferedImage image;
    private final double scale;

    /** Of a box that is centred on the origin, as sharp as the pen would draw it. */
    Cutout(ScenePen pen, int width, int height, Consumer<ScenePen> drawing) {
        scale = pen.g().getTransform().getScaleY();
        image = new BufferedImage(
                (int) (width * scale) + 1, (int) (height * scale) + 1, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = image.createGraphics();
        drawing.accept(ScenePen.over(g, pen.g().getFont())
                .at(image.getWidth() / 2.0, image.getHeight() / 2.0)
                .scaled(scale, scale));
        g.dispose();
    }

    void draw(ScenePen pen) {
        AffineTransform centred = AffineTransform.getScaleInstance(1 / scale, 1 / scale);
        centred.translate(-image.getWidth() / 2.0, -image.getHeight() / 2.0);
        pen.g().setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.g().drawImage(image, centred, null);
    }
}
