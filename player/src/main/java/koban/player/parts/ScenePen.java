package koban.player.parts;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.function.Consumer;
import koban.board.art.Sprite;

/** The few strokes that pictures are made of. Each transforming method gives a new pen and leaves this one as it is. */
public record ScenePen(Graphics2D g) {
    /** These four belong to the art, and so are the same in both themes. */
    public static final Color INK = new Color(0x35261b);

    public static final Color PARCHMENT = new Color(0xf6e7bf);
    public static final Color RED = new Color(0xb5432a);
    public static final Color GOLD = new Color(0xf0c040);

    public static ScenePen over(Graphics graphics, Font font) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setFont(font);
        return new ScenePen(g);
    }

    public static Color translucent(Color color, double alpha) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) (255 * alpha));
    }

    public static Shape box(double x, double y, double width, double height, double arc) {
        return new RoundRectangle2D.Double(x, y, width, height, arc, arc);
    }

    public static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    public ScenePen at(double x, double y) {
        return changed(copy -> copy.translate(x, y));
    }

    public ScenePen scaled(double x, double y) {
        return changed(copy -> copy.scale(Math.max(0.01, x), Math.max(0.01, y)));
    }

    public ScenePen turned(double radians) {
        return changed(copy -> copy.rotate(radians));
    }

    public ScenePen faded(double alpha) {
        return changed(copy ->
                copy.setComposite(AlphaComposite.SrcOver.derive((float) Math.max(0, Math.min(1, alpha)))));
    }

    public ScenePen within(Shape shape) {
        return changed(copy -> copy.clip(shape));
    }

    public ScenePen bold(double size) {
        return changed(copy -> copy.setFont(g.getFont().deriveFont(Font.BOLD, (float) size)));
    }

    public ScenePen plain(double size) {
        return changed(copy -> copy.setFont(g.getFont().deriveFont(Font.PLAIN, (float) size)));
    }

    public void fill(Shape shape, Color color) {
        g.setColor(color);
        g.fill(shape);
    }

    public void line(Shape shape, Color color, double width) {
        stroke(shape, color, new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    public void dashes(Shape shape, Color color, double width) {
        float[] dashes = {(float) width * 2, (float) width * 3};
        stroke(
                shape,
                color,
                new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
    }

    /** Filled, with an inked edge. */
    public void inked(Shape shape, Color color) {
        fill(shape, color);
        line(shape, INK, 1.6);
    }

    /** Centred on a point. */
    public void sprite(Sprite sprite, double x, double y, double size) {
        sprite.paint(g, x - size / 2, y - size / 2, size);
    }

    public double width(String text) {
        return g.getFontMetrics().getStringBounds(text, g).getWidth();
    }

    /** One line that starts at x, with its middle at y. */
    public void text(String text, double x, double y, Color color) {
        g.setColor(color);
        g.drawString(text, (float) x, (float) (y + g.getFont().getSize2D() * 0.36));
    }

    public void centred(String text, double x, double y, Color color) {
        text(text, x - width(text) / 2, y, color);
    }

    /** As much of a text as fits, with an ellipsis for the rest. */
    public String cutTo(String text, double room) {
        return width(text) <= room
                ? text
                : text.substring(0, fitting(text, room - width("…"))).stripTrailing() + "…";
    }

    /** Centred lines from y downwards, the last cut short if need be. Returns the y of the line that would follow. */
    public double wrapped(String text, double x, double y, double room, int mostLines, Color color) {
        double pitch = g.getFont().getSize2D() * 1.25;
        String rest = text.strip().replaceAll("\\s+", " ");
        int line = 0;
        for (; line < mostLines && !rest.isEmpty(); line++) {
            int end = line == mostLines - 1 ? rest.length() : fitting(rest, room);
            int space = rest.lastIndexOf(' ', end);
            end = end < rest.length() && space > 0 ? space : end;
            centred(cutTo(rest.substring(0, end), room), x, y + line * pitch, color);
            rest = rest.substring(end).stripLeading();
        }
        return y + line * pitch;
    }

    /** The length of the longest beginning of a text that fits. */
    private int fitting(String text, double room) {
        int end = 0;
        while (end < text.length() && width(text.substring(0, text.offsetByCodePoints(end, 1))) <= room) {
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }

    /** A sunburst behind something won. */
    public void rays(double x, double y, double radius, double radians) {
        Path2D rays = new Path2D.Double();
        for (int degrees = 0; degrees < 360; degrees += 30) {
            double from = degrees + Math.toDegrees(radians);
            rays.append(new Arc2D.Double(x - radius, y - radius, 2 * radius, 2 * radius, from, 13, Arc2D.PIE), false);
        }
        fill(rays, translucent(GOLD, 0.32));
    }

    private void stroke(Shape shape, Color color, BasicStroke stroke) {
        g.setColor(color);
        g.setStroke(stroke);
        g.draw(shape);
    }

    private ScenePen changed(Consumer<Graphics2D> change) {
        Graphics2D copy = (Graphics2D) g.create();
        change.accept(copy);
        return new ScenePen(copy);
    }
}
