package koban.editor.controls;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Set;
import javax.swing.JComponent;
import koban.board.BoardRenderer;
import koban.board.Camera;
import koban.board.Layer;
import koban.board.Scene;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** A whole map in a dialog, veiled while another is on its way. */
public final class MapPreview extends JComponent {
    private final BoardRenderer renderer = new BoardRenderer();
    private @Nullable TileMap map;
    private @Nullable Image marks;
    private boolean spoilers = true;
    private boolean stale;

    public MapPreview() {
        setName("Preview");
        setPreferredSize(new Dimension(Theme.scale(640), Theme.scale(460)));
    }

    public void show(TileMap made) {
        show(made, null);
    }

    /** With a picture laid over it that has a pixel for each tile. */
    public void show(TileMap made, @Nullable Image tileMarks) {
        map = made;
        marks = tileMarks;
        stale = false;
        repaint();
    }

    /** Null until it shows a map. */
    public @Nullable Pos tileAt(Point point) {
        return map == null ? null : Camera.fitting(map.area(), this).tileAt(point);
    }

    public void veil() {
        stale = true;
        repaint();
    }

    public boolean showsSpoilers() {
        return spoilers;
    }

    public void showSpoilers(boolean wanted) {
        spoilers = wanted;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(Ink.DESK.color());
        g.fillRect(0, 0, getWidth(), getHeight());
        if (map != null) {
            Scene scene = spoilers ? Scene.withSpoilers(map) : Scene.atStart(map);
            Camera camera = Camera.fitting(map.area(), this);
            renderer.paint((Graphics2D) g, scene, camera, Set.of(Layer.FEATURES, Layer.TINT));
            if (marks != null) {
                Rectangle tiles = camera.bounds(map.area()).getBounds();
                g.drawImage(marks, tiles.x, tiles.y, tiles.width, tiles.height, null);
            }
        }
        if (stale) {
            g.setColor(Ink.DESK.withAlpha(0.5));
            g.fillRect(0, 0, getWidth(), getHeight());
        }
    }
}
