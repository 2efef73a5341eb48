package koban.board;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.IntBinaryOperator;
import koban.board.art.Lettering;
import koban.board.art.Sprite;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import org.jspecify.annotations.Nullable;

/** Draws on top of a painted board, in tiles. Make one for each frame. It turns antialiasing on. */
public final class Overlay {
    private static final Color PORTAL = new Color(0x7a4fc0);
    private static final int LONGEST_DOTTED = 8_000;
    private static final Color CASING = new Color(0xd9fff8e6, true);
    private static final double FINEST_WASH = 4;
    private static final double FINEST_JOINT = 10;

    private final Graphics2D g;
    private final Camera camera;

    public Overlay(Graphics2D g, Camera camera) {
        this.g = g;
        this.camera = camera;
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** Lays a translucent colour over tiles. */
    public void wash(Area tiles, Color color) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        g.setColor(color);
        g.fill(camera.bounds(tiles));
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    /** Washes each tile in view with the ARGB colour given for its x and y; 0 leaves it bare. */
    public void wash(IntBinaryOperator argbAt) {
        Area tiles = camera.visible();
        int step = (int) Math.ceil(FINEST_WASH / camera.tileSize());
        for (int y = tiles.y(); y < tiles.bottom(); y += step) {
            int x = tiles.x();
            while (x < tiles.right()) {
                int from = x;
                int argb = argbAt.applyAsInt(x, y);
                do {
                    x += step;
                } while (x < tiles.right() && argbAt.applyAsInt(x, y) == argb);
                if (argb != 0) {
                    wash(new Area(from, y, x - from, step).intersection(tiles), new Color(argb, true));
                }
            }
        }
    }

    /** A frame around tiles that shows on any ground. */
    public void outline(Area tiles, Color color) {
        outline(tiles, color, 2);
    }

    void outline(Area tiles, Color color, float width) {
        // A frame far larger than the view is slow to stroke, so it ends just out of sight.
        Area seen = camera.visible();
        int slack = (int) Math.ceil(8 / camera.tileSize());
        Rectangle2D box = camera.bounds(tiles.intersection(
                new Area(seen.x() - slack, seen.y() - slack, seen.width() + 2 * slack, seen.height() + 2 * slack)));
        if (!box.isEmpty()) {
            cased(box, color, width, null);
        }
    }

    /** A solid line through tiles, with a head at its end. */
    public void route(List<Pos> tiles, Color color) {
        line(tiles, color, 0, false);
    }

    /** A dotted line through tiles, a little off their middles so that it can lie beside a route. */
    public void trail(List<Pos> tiles, Color color) {
        line(tiles, color, 0.14, true);
    }

    /** A dotted line from each portal among some features to a ring on the tile where it leads. */
    public void portalLinks(List<Placed> features) {
        for (Placed placed : features) {
            if (placed.feature() instanceof Feature.Portal portal) {
                Point2D from = camera.center(placed.at().x(), placed.at().y());
                Point2D to = camera.center(portal.to().x(), portal.to().y());
                double radius = camera.tileSize() * 0.28;
                double length = from.distance(to);
                if (length > 0) {
                    double dx = (to.getX() - from.getX()) * radius / length;
                    double dy = (to.getY() - from.getY()) * radius / length;
                    // Dots are slow to stroke along a line far longer than the view.
                    float[] dots = length < LONGEST_DOTTED ? new float[] {1, 9} : null;
                    cased(
                            new Line2D.Double(from.getX() + dx, from.getY() + dy, to.getX() - dx, to.getY() - dy),
                            PORTAL,
                            2.5f,
                            dots);
                }
                cased(
                        new Ellipse2D.Double(to.getX() - radius, to.getY() - radius, 2 * radius, 2 * radius),
                        PORTAL,
                        2,
                        null);
            }
        }
    }

    /** A sprite that fills the tile at a position. */
    public void sprite(Sprite sprite, double x, double y) {
        sprite(sprite, x, y, 1);
    }

    /** A sprite so many tiles wide, centred on a position. */
    public void sprite(Sprite sprite, double x, double y, double tiles) {
        Point2D center = camera.center(x, y);
        double size = camera.tileSize() * tiles;
        sprite.paint(g, center.getX() - size / 2, center.getY() - size / 2, size);
    }

    /** A short text on a coloured tag, centred on a position and readable at any zoom. */
    public void label(String text, double x, double y, Color color) {
        Point2D center = camera.center(x, y);
        Lettering.tag(
                g, text, center.getX(), center.getY(), Math.max(11, Math.min(18, camera.tileSize() * 0.3)), color);
    }

    /** Only neighbours are joined: a jump, such as back to the start, leaves a gap. */
    private void line(List<Pos> tiles, Color color, double shift, boolean dotted) {
        Path2D path = new Path2D.Double();
        Area seen = camera.visible();
        Pos last = null;
        boolean joined = false;
        // Far out, a joint at every tile would be finer than the line is wide, and slow to stroke.
        int stride = camera.tileSize() < FINEST_WASH ? (int) (FINEST_JOINT / camera.tileSize()) : 1;
        for (int i = 0; !tiles.isEmpty() && i < tiles.size() - 1 + stride; i += stride) {
            Pos tile = tiles.get(Math.min(i, tiles.size() - 1));
            if (last != null && last.stepsTo(tile) <= stride && (seen.contains(last) || seen.contains(tile))) {
                if (!joined) {
                    Point2D from = camera.center(last.x() + shift, last.y() + shift);
                    path.moveTo(from.getX(), from.getY());
                }
                Point2D to = camera.center(tile.x() + shift, tile.y() + shift);
                path.lineTo(to.getX(), to.getY());
                joined = true;
            } else {
                joined = false;
            }
            last = tile;
        }
        if (joined && !dotted) {
            addHead(path, tiles.get(tiles.size() - 2), tiles.get(tiles.size() - 1));
        }
        float width = (float) Math.max(2, camera.tileSize() * 0.09);
        cased(path, color, width, dotted ? new float[] {width * 0.6f, width * 2.2f} : null);
    }

    private void addHead(Path2D path, Pos from, Pos to) {
        double dx = (to.x() - from.x()) * 0.16;
        double dy = (to.y() - from.y()) * 0.16;
        Point2D left = camera.center(to.x() - dx - dy, to.y() - dy - dx);
        Point2D tip = camera.center(to.x(), to.y());
        Point2D right = camera.center(to.x() - dx + dy, to.y() - dy + dx);
        path.moveTo(left.getX(), left.getY());
        path.lineTo(tip.getX(), tip.getY());
        path.lineTo(right.getX(), right.getY());
    }

    private void cased(Shape shape, Color color, float width, float @Nullable [] dashes) {
        g.setColor(CASING);
        g.setStroke(new BasicStroke(width + 2.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        g.draw(shape);
        g.setColor(color);
        g.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        g.draw(shape);
    }
}
