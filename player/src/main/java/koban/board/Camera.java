package koban.board;

import java.awt.Component;
import java.awt.GraphicsConfiguration;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import koban.geometry.Area;
import koban.geometry.Pos;

/**
 * Which part of a map a component shows, as an immutable value. Methods speak in the component's own coordinates, and a
 * fractional tile position such as 2.5 lies halfway between the middles of tiles 2 and 3.
 *
 * <p>Inside, the origin and the size of a tile are whole device pixels, which keeps tiles seamless and clicks true at
 * any display scale.
 */
public final class Camera {
    /** The size of a tile at a zoom of 100%. */
    public static final int USUAL_TILE = 48;

    private static final int LARGEST_TILE = 160;
    private static final double SMALLEST_TILE = 0.125;
    private static final int WHOLE_PIXELS_FROM = 4;
    private static final int MARGIN = 16;
    private static final int ALWAYS_IN_VIEW = 64;
    private static final double FOLLOW_INSET = 0.33;

    private final Area map;
    private final Viewport viewport;
    private final Lattice lattice;

    private record Viewport(int width, int height, double scale) {}

    private Camera(Area map, Viewport viewport, Lattice lattice) {
        this.map = map;
        this.viewport = viewport;
        this.lattice = lattice;
    }

    /** Shows the whole map, as large as it goes. */
    public static Camera fitting(Area map, Component view) {
        return fitting(map, view.getWidth(), view.getHeight(), scaleOf(view));
    }

    /** As above, for a view of this size with {@code scale} device pixels to each of its units. */
    public static Camera fitting(Area map, int width, int height, double scale) {
        return new Camera(map, new Viewport(width, height, scale), new Lattice(0, 0, 1)).fitted();
    }

    private Camera fitted() {
        double fit = Math.min(
                (viewport.width - 2.0 * MARGIN) / map.width(), (viewport.height - 2.0 * MARGIN) / map.height());
        double pixels = fit * viewport.scale;
        return withLattice(new Lattice(0, 0, snapped(pixels < WHOLE_PIXELS_FROM ? pixels : Math.floor(pixels))))
                .centeredOn((map.width() - 1) / 2.0, (map.height() - 1) / 2.0);
    }

    /** Keeps the zoom and the middle of the picture when the component's size or screen has changed. */
    public Camera resized(Component view) {
        Viewport changed = new Viewport(view.getWidth(), view.getHeight(), scaleOf(view));
        if (changed.equals(viewport)) {
            return this;
        }
        Point2D middle = positionAt(middle());
        Camera moved = new Camera(map, changed, lattice);
        return moved.withLattice(new Lattice(0, 0, moved.snapped(tileSize() * changed.scale)))
                .centeredOn(middle.getX(), middle.getY());
    }

    /** The same view of a map whose size has changed. */
    public Camera over(Area changedMap) {
        return new Camera(changedMap, viewport, lattice).withOrigin(lattice.x(), lattice.y());
    }

    /** Zooms by a factor, keeping what is under the point where it is. */
    public Camera zoomedAt(Point2D point, double factor) {
        double tile = snapped(lattice.tile() * factor);
        if (tile == lattice.tile() && tile >= WHOLE_PIXELS_FROM) {
            // Rounding must not swallow the small steps of a touchpad.
            tile = snapped(tile + Math.signum(factor - 1));
        }
        double x = point.getX() * viewport.scale;
        double y = point.getY() * viewport.scale;
        double grown = tile / lattice.tile();
        return withLattice(new Lattice(0, 0, tile))
                .withOrigin(x - (x - lattice.x()) * grown, y - (y - lattice.y()) * grown);
    }

    /** Zooms about the middle of the view. */
    public Camera withTileSize(double size) {
        return snapped(size * viewport.scale) == lattice.tile() ? this : zoomedAt(middle(), size / tileSize());
    }

    /** Drags the map by this much; some of it always stays in view. */
    public Camera panned(double dx, double dy) {
        return withOrigin(lattice.x() + dx * viewport.scale, lattice.y() + dy * viewport.scale);
    }

    public Camera centeredOn(double x, double y) {
        return withOrigin(
                deviceWidth() / 2.0 - (x + 0.5) * lattice.tile(), deviceHeight() / 2.0 - (y + 0.5) * lattice.tile());
    }

    /** Moves as little as keeps a position well in view, and shows no more beyond the map's edge than it must. */
    public Camera following(double x, double y) {
        return withOrigin(
                follow(lattice.x(), x, map.width(), deviceWidth()),
                follow(lattice.y(), y, map.height(), deviceHeight()));
    }

    private double follow(int origin, double position, int tiles, int room) {
        double length = tiles * lattice.tile();
        if (length <= room) {
            return (room - length) / 2;
        }
        double offset = (position + 0.5) * lattice.tile();
        double margin = MARGIN * viewport.scale;
        double inView = clamp(origin, room * FOLLOW_INSET - offset, room * (1 - FOLLOW_INSET) - offset);
        return clamp(inView, room - length - margin, margin);
    }

    public double tileSize() {
        return lattice.tile() / viewport.scale;
    }

    /** The tile under a point, which may be off the map. */
    public Pos tileAt(Point2D point) {
        return new Pos(lattice.column((int) Math.floor(point.getX() * viewport.scale)), lattice.row((int)
                Math.floor(point.getY() * viewport.scale)));
    }

    /** The middle of a tile, or a point between tiles. */
    public Point2D center(double x, double y) {
        return new Point2D.Double(
                (lattice.x() + (x + 0.5) * lattice.tile()) / viewport.scale,
                (lattice.y() + (y + 0.5) * lattice.tile()) / viewport.scale);
    }

    public Rectangle2D bounds(Pos tile) {
        return bounds(new Area(tile.x(), tile.y(), 1, 1));
    }

    public Rectangle2D bounds(Area tiles) {
        Rectangle2D pixels = lattice.pixels(tiles);
        double scale = viewport.scale;
        return new Rectangle2D.Double(
                pixels.getX() / scale, pixels.getY() / scale, pixels.getWidth() / scale, pixels.getHeight() / scale);
    }

    /** The tiles of the map that show, wholly or in part. */
    public Area visible() {
        return lattice.tiles(0, 0, deviceWidth(), deviceHeight()).intersection(map);
    }

    Lattice lattice() {
        return lattice;
    }

    double scale() {
        return viewport.scale;
    }

    int deviceWidth() {
        return Math.max(1, (int) Math.ceil(viewport.width * viewport.scale));
    }

    int deviceHeight() {
        return Math.max(1, (int) Math.ceil(viewport.height * viewport.scale));
    }

    private Point2D middle() {
        return new Point2D.Double(viewport.width / 2.0, viewport.height / 2.0);
    }

    private Point2D positionAt(Point2D point) {
        return new Point2D.Double(
                (point.getX() * viewport.scale - lattice.x()) / lattice.tile() - 0.5,
                (point.getY() * viewport.scale - lattice.y()) / lattice.tile() - 0.5);
    }

    private double snapped(double pixels) {
        double allowed = clamp(pixels, SMALLEST_TILE, LARGEST_TILE * viewport.scale);
        return allowed < WHOLE_PIXELS_FROM ? allowed : Math.rint(allowed);
    }

    private Camera withLattice(Lattice changed) {
        return new Camera(map, viewport, changed);
    }

    private Camera withOrigin(double x, double y) {
        return withLattice(new Lattice(
                keptInView(x, map.width(), deviceWidth()),
                keptInView(y, map.height(), deviceHeight()),
                lattice.tile()));
    }

    private int keptInView(double origin, int tiles, int room) {
        double length = tiles * lattice.tile();
        double kept = Math.min(ALWAYS_IN_VIEW * viewport.scale, Math.min(length, room / 2.0));
        return (int) Math.round(clamp(origin, kept - length, room - kept));
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }

    private static double scaleOf(Component view) {
        GraphicsConfiguration screen = view.getGraphicsConfiguration();
        return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Camera camera
                && map.equals(camera.map)
                && viewport.equals(camera.viewport)
                && lattice.equals(camera.lattice);
    }

    @Override
    public int hashCode() {
        return lattice.hashCode();
    }
}
