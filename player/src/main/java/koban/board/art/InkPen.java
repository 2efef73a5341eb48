package koban.board.art;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.function.Consumer;
import koban.board.pictures.OwnPicture;

/** Draws pictures and shapes in a box of 100 by 100, and keeps outlines legible where they are small. */
final class InkPen {
    /** How far the usual outline reaches past its shape. */
    static final double OUTLINE = 2.3;

    /** A scaled picture's outlines are thickened by its scale to this power, so they shrink less than the rest. */
    static final double KEPT_WEIGHT = -0.7;

    private final Graphics2D g;
    private final double weight;

    /** The weight is a factor on the thickness of outlines. */
    InkPen(Graphics2D g, double weight) {
        this.g = g;
        this.weight = weight;
    }

    InkPen weighted(double factor) {
        return new InkPen(g, weight * factor);
    }

    void trace(SvgFile file, Map<String, Integer> tints) {
        file.draw(g, tints, weight);
    }

    void paste(OwnPicture picture, Rectangle2D box) {
        picture.paint(g, box, 1);
    }

    void fill(int hue, Shape shape) {
        g.setColor(Hues.color(hue));
        g.fill(shape);
    }

    void stroke(int hue, double width, Shape shape) {
        g.setColor(Hues.color(hue));
        g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    /** Draws a whole box, scaled, with its middle at a point. */
    void at(double x, double y, double scale, Drawing drawing) {
        AffineTransform place = new AffineTransform(scale, 0, 0, scale, x - 50 * scale, y - 50 * scale);
        weighted(Math.pow(scale, KEPT_WEIGHT)).with(inner -> inner.transform(place), drawing);
    }

    void within(Shape clip, Drawing drawing) {
        with(inner -> inner.clip(clip), drawing);
    }

    void erase(Shape shape) {
        with(inner -> inner.setComposite(AlphaComposite.DstOut), pen -> pen.fill(0, shape));
    }

    /** Fades all that has been drawn so far. */
    void fade(float kept) {
        Shape all = new Rectangle2D.Double(-50, -50, 200, 200);
        with(inner -> inner.setComposite(AlphaComposite.DstIn.derive(kept)), pen -> pen.fill(0, all));
    }

    private void with(Consumer<Graphics2D> change, Drawing drawing) {
        Graphics2D inner = (Graphics2D) g.create();
        change.accept(inner);
        drawing.draw(new InkPen(inner, weight));
        inner.dispose();
    }
}
