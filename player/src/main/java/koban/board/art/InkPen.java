package koban.board.art;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.util.function.Consumer;

/** The one inked style: every sprite is made of these strokes, on {@link Figure}s. */
final class InkPen {
    private final Graphics2D g;
    private final double weight;
    private final int ink;

    InkPen(Graphics2D g, double weight, int ink) {
        this.g = g;
        this.weight = weight;
        this.ink = ink;
    }

    /** A pen whose outlines are thinner or thicker by a factor. */
    InkPen weighted(double factor) {
        return new InkPen(g, weight * factor, ink);
    }

    InkPen inked(int hue) {
        return new InkPen(g, weight, hue);
    }

    /** Outlined, filled and shaded. */
    void solid(int hue, String figure) {
        flat(hue, figure);
        fill(Hues.darker(hue, 0.2), Figure.of(figure).shade());
    }

    /** Outlined and filled. */
    void flat(int hue, String figure) {
        Shape body = Figure.of(figure).body();
        stroke(ink, 2 * weight, body);
        fill(hue, body);
    }

    /** Filled only. */
    void patch(int hue, String figure) {
        fill(hue, Figure.of(figure).body());
    }

    void line(String figure) {
        line(ink, weight * 0.85, figure);
    }

    void line(int hue, double width, String figure) {
        stroke(hue, width, Figure.of(figure).lines());
    }

    /** A thick line with an outline. */
    void rod(int hue, double width, String figure) {
        line(ink, width + 2 * weight, figure);
        line(hue, width, figure);
    }

    void dashed(int hue, double width, float dash, String figure) {
        g.setColor(Hues.color(hue));
        g.setStroke(new BasicStroke(
                (float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {dash, dash * 1.4f}, 0));
        g.draw(Figure.of(figure).lines());
    }

    void shadow(String figure) {
        patch(0x402b1a2a, figure);
    }

    void glow(int hue, float x, float y, float radius) {
        Color[] colors = {Hues.color(Hues.veil(hue, 0.95)), new Color(hue, true)};
        g.setPaint(new RadialGradientPaint(x, y, radius, new float[] {0.35f, 1}, colors));
        g.fill(new Ellipse2D.Float(x - radius, y - radius, 2 * radius, 2 * radius));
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

    /** Draws a whole box, scaled, with its middle at a point. Outlines shrink less than the rest. */
    void at(double x, double y, double scale, Drawing drawing) {
        turned(x, y, scale, 0, drawing);
    }

    void turned(double x, double y, double scale, double degrees, Drawing drawing) {
        Consumer<Graphics2D> place = inner -> {
            inner.translate(x, y);
            inner.rotate(Math.toRadians(degrees));
            inner.scale(scale, scale);
            inner.translate(-50, -50);
        };
        weighted(Math.pow(scale, -0.7)).with(place, drawing);
    }

    void within(Shape clip, Drawing drawing) {
        with(inner -> inner.clip(clip), drawing);
    }

    void within(String figure, Drawing drawing) {
        within(Figure.of(figure).body(), drawing);
    }

    void erase(Shape shape) {
        with(inner -> inner.setComposite(AlphaComposite.DstOut), pen -> pen.fill(0, shape));
    }

    /** Fades all that has been drawn so far. */
    void fade(float kept) {
        with(inner -> inner.setComposite(AlphaComposite.DstIn.derive(kept)), pen -> pen.patch(0, "R-50 -50 200 200 0"));
    }

    private void with(Consumer<Graphics2D> change, Drawing drawing) {
        Graphics2D inner = (Graphics2D) g.create();
        change.accept(inner);
        drawing.draw(new InkPen(inner, weight, ink));
        inner.dispose();
    }
}
