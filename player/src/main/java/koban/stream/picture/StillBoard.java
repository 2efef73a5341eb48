package koban.stream.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import koban.board.BoardRenderer;
import koban.board.Camera;
import koban.board.Layer;
import koban.board.Overlay;
import koban.board.Scene;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.live.text.ChatText;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.TileMap;

/**
 * All of the board that stands still, at one size. Of the map's features it shows only the landmarks: the chests of
 * the solo game would pass for the hunt's.
 */
final class StillBoard {
    private static final Color OUT_OF_BOUNDS = new Color(0x48201008, true);
    private static final int MOST_LANDMARKS = 2_000;

    final Camera camera;

    /** Device pixels to one pixel of a 720p stream. */
    final double unit;

    private final BufferedImage image;
    private final OccupiedSpace room;
    private final List<Label> labels = new ArrayList<>();

    private record Label(BufferedImage image, Rectangle box) {}

    StillBoard(TileMap map, int width, int height, double unit) {
        this.unit = unit;
        this.camera = Camera.fitting(map.area(), width, height, 1);
        this.image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        this.room = new OccupiedSpace(width, height);
        Graphics2D g = image.createGraphics();
        new BoardRenderer().paint(g, Scene.withoutSpoilers(map), camera, EnumSet.of(Layer.GRID, Layer.OBSTACLES));
        Area bounds = map.settings().live().bounds();
        if (bounds != null) {
            new Overlay(g, camera).wash((x, y) -> bounds.contains(x, y) ? 0 : OUT_OF_BOUNDS.getRGB());
        }
        place(g, Art.START, "start", map.start());
        map.features().stream()
                .filter(placed -> placed.feature() instanceof Feature.Landmark)
                .limit(MOST_LANDMARKS)
                .forEach(placed ->
                        place(g, Art.feature(map, placed.feature(), placed.art()), nameOf(placed), placed.at()));
        g.dispose();
    }

    /** The size of a figure that is so many tiles tall, and still legible on a large map or a small one. */
    double figure(double tiles) {
        return tiles * Math.max(13 * unit, Math.min(34 * unit, camera.tileSize()));
    }

    int width() {
        return image.getWidth();
    }

    int height() {
        return image.getHeight();
    }

    /** Leaves only what the landmarks and their labels take. */
    void reset(OccupiedSpace other) {
        other.copyFrom(room);
    }

    void paintGround(Graphics2D g) {
        g.drawImage(image, 0, 0, null);
    }

    /** They go over the crowd, since the clues are useless without them. */
    void paintLabels(Graphics2D g) {
        labels.forEach(label -> g.drawImage(label.image, label.box.x, label.box.y, null));
    }

    private static String nameOf(Placed placed) {
        String name = ChatText.phrase(((Feature.Landmark) placed.feature()).name());
        return name.replaceFirst("(?i)^the ", "");
    }

    private void place(Graphics2D g, Sprite sprite, String name, Pos at) {
        Point2D centre = camera.center(at.x(), at.y());
        double size = Math.max(figure(2.3), camera.tileSize());
        double foot = centre.getY() + size * 0.32;
        sprite.paint(g, centre.getX() - size / 2, Math.max(0, foot - size), size);
        int core = (int) (size * 0.7);
        room.mark(
                new Rectangle((int) centre.getX() - core / 2, (int) (foot - size * 0.85), core, core),
                OccupiedSpace.Use.ART);
        if (name.isEmpty()) {
            return;
        }
        BufferedImage plate =
                TextStyle.bold(12.5 * unit, BoardColors.INK).plate(name, BoardColors.PARCHMENT, BoardColors.INK);
        int x = Math.max(0, Math.min(width() - plate.getWidth(), (int) centre.getX() - plate.getWidth() / 2));
        for (double y : new double[] {foot - 2 * unit, foot - size - plate.getHeight()}) {
            Rectangle box = new Rectangle(x, (int) y, plate.getWidth(), plate.getHeight());
            if (room.claim(box, OccupiedSpace.Use.ART)) {
                labels.add(new Label(plate, box));
                return;
            }
        }
    }
}
