package koban.board;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Set;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.map.Area;
import koban.map.Feature;
import koban.map.Pos;
import koban.map.Terrain;

/** Paints a scene through a camera. Keep one for each component. */
public final class BoardRenderer {
    /** Paints the whole view, the desk around the map included. */
    public void paint(Graphics2D g, Scene scene, Camera camera, Set<Layer> layers) {
        g.setColor(Ink.DESK.color());
        g.fillRect(0, 0, camera.deviceWidth(), camera.deviceHeight());
        Overlay overlay = new Overlay(g, camera);
        overlay.wash((x, y) -> {
            Terrain terrain = scene.terrain(x, y);
            return terrain == null ? 0 : Art.colorOf(terrain).getRGB();
        });
        overlay.outline(scene.area(), Color.BLACK);
        Area tiles = camera.visible();
        for (int y = tiles.y(); y < tiles.bottom() && layers.contains(Layer.FEATURES); y++) {
            for (int x = tiles.x(); x < tiles.right(); x++) {
                Feature feature = scene.feature(x, y);
                if (feature != null || scene.start().equals(new Pos(x, y))) {
                    overlay.sprite(feature == null ? Art.START : Art.feature(feature), x, y);
                }
            }
        }
    }
}
