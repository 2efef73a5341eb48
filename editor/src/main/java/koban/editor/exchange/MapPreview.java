package koban.editor.exchange;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.Set;
import javax.swing.JComponent;
import koban.board.BoardRenderer;
import koban.board.Camera;
import koban.board.Layer;
import koban.board.Scene;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** A whole map, as large as fits, with nothing hidden. */
final class MapPreview extends JComponent {
    private final BoardRenderer renderer = new BoardRenderer();
    private @Nullable Scene scene;

    void show(TileMap map) {
        scene = Scene.withSpoilers(map);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
        if (scene != null) {
            renderer.paint(
                    (Graphics2D) g, scene, Camera.fitting(scene.area(), this), Set.of(Layer.FEATURES, Layer.COSTS));
        }
    }
}
