package koban.stream.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.EnumSet;
import koban.board.BoardRenderer;
import koban.board.Camera;
import koban.board.Layer;
import koban.board.Overlay;
import koban.board.Scene;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TileMap;

/** The ground and its lettered grid, at one size. It shows no feature: the solo game's would pass for the hunt's. */
final class StillBoard {
    private static final Color OUT_OF_BOUNDS = new Color(0x48201008, true);

    /** What a camera leaves free around a map that it fits. */
    private static final int CAMERA_MARGIN = 16;

    /** Device pixels to one pixel of a 720p stream. */
    final double unit;

    final PictureLayout.Sizes sizes;

    /** Where the map's tiles are. */
    final Rectangle field;

    private final Camera camera;
    private final BufferedImage image;

    StillBoard(TileMap map, PictureLayout layout, int width, int height, double unit) {
        this.unit = unit;
        this.sizes = layout.sizes();
        int ruler = (int) Math.ceil(sizes.ruler() * unit);
        int spare = 2 * CAMERA_MARGIN - ruler - (int) (4 * unit);
        double tile =
                Camera.fitting(map.area(), width + spare, height + spare, 1).tileSize();
        this.camera = Camera.fitting(map.area(), width, height, 1)
                .withTileSize(tile)
                .centeredOn((map.width() - 1 - ruler / tile) / 2, (map.height() - 1 - ruler / tile) / 2);
        this.field = bounds(map.area());
        this.image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = TextStyle.smooth(image);
        g.setColor(BoardColors.NIGHT);
        g.fillRect(0, 0, width, height);
        g.clip(field);
        new BoardRenderer().paint(g, Scene.withoutSpoilers(map), camera, EnumSet.of(Layer.GRID, Layer.OBSTACLES));
        Area bounds = map.settings().live().bounds();
        if (bounds != null) {
            new Overlay(g, camera).wash((x, y) -> bounds.contains(x, y) ? 0 : OUT_OF_BOUNDS.getRGB());
        }
        g.setClip(null);
        new GridRulers(map, this::bounds, ruler, unit).paint(g, layout == PictureLayout.FULL);
        g.dispose();
    }

    /** The size of a figure that is so many tiles tall, and still legible on a large map or a small one. */
    double figure(double tiles) {
        return tiles * Math.max(sizes.figure() * unit, Math.min(34 * unit, tileSize()));
    }

    double tileSize() {
        return camera.tileSize();
    }

    Point2D centre(double x, double y) {
        return camera.center(x, y);
    }

    Point2D centre(Pos tile) {
        return centre(tile.x(), tile.y());
    }

    int width() {
        return image.getWidth();
    }

    int height() {
        return image.getHeight();
    }

    void paint(Graphics2D g) {
        g.drawImage(image, 0, 0, null);
    }

    private Rectangle bounds(Area tiles) {
        return camera.bounds(tiles).getBounds();
    }
}
