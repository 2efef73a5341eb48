package koban.editor;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.util.List;
import java.util.Set;
import javax.swing.JComponent;
import koban.board.BoardRenderer;
import koban.board.Camera;
import koban.board.Layer;
import koban.board.Scene;
import koban.board.theme.Ink;
import koban.editor.canvas.ViewSwitch;
import koban.editor.canvas.Viewpoint;
import koban.format.MapFile;
import koban.map.TileMap;

/**
 * The front map as the board will show it. It stands in the window until the panels are built, and leaves the board's
 * art ready.
 */
final class FirstLook {
    private final BoardRenderer renderer = new BoardRenderer();
    private final Dimension board;
    private final Scene scene;
    private final Camera camera;
    private final Set<Layer> layers;

    /** Slow: not for the event thread. */
    FirstLook(Startup startup, Layer... more) {
        Session session = startup.session();
        MapFile front = startup.front();
        TileMap map = front == null ? startup.placeholder() : front.map();
        Viewpoint view = front == null ? null : session.viewOf(front.path());
        board = LikelyBoard.size(session.window());
        Camera fitted = LikelyBoard.camera(map.area(), board);
        camera = view == null ? fitted : view.applyTo(fitted);
        scene = ViewSwitch.scene(map, session.switches());
        layers = ViewSwitch.layers(session.switches());
        layers.addAll(List.of(more));
        renderer.prepare(scene, camera, layers);
    }

    JComponent component() {
        return new JComponent() {
            @Override
            protected void paintComponent(Graphics graphics) {
                Graphics2D g = (Graphics2D) graphics.create();
                g.setColor(Ink.PAPER.color());
                g.fillRect(0, 0, getWidth(), getHeight());
                Point corner = LikelyBoard.cornerIn(getSize(), board);
                g.translate(corner.x, corner.y);
                renderer.paint(g, scene, camera, layers);
                g.dispose();
            }
        };
    }
}
