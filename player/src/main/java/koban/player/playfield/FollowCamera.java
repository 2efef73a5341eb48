package koban.player.playfield;

import java.awt.Dimension;
import java.awt.geom.Point2D;
import java.util.Optional;
import javax.swing.JComponent;
import koban.board.Camera;
import koban.board.theme.Theme;
import koban.geometry.Area;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** Keeps the camera: a small map fills the view, a large one follows the avatar, and the player may zoom and drag. */
final class FollowCamera {
    /** Below this a tile's cost is hard to read, and following is better than fitting. */
    private static final int SMALLEST_FITTED_TILE = 28;

    private static final double ZOOM_STEP = 1.2;

    private final JComponent view;
    private @Nullable Camera camera;
    private Dimension size = new Dimension();
    private boolean zoomed;
    private boolean dragged;
    private boolean whole;
    private boolean overview;

    FollowCamera(JComponent view) {
        this.view = view;
    }

    /** The camera for a frame in which a position should be in view. */
    Camera aim(Area map, Point2D focus) {
        Camera aimed = camera == null || (!zoomed && !size.equals(view.getSize())) ? usual(map) : camera.resized(view);
        size = view.getSize();
        camera = dragged || whole ? aimed : aimed.following(focus.getX(), focus.getY());
        return camera;
    }

    Optional<Pos> tileAt(Point2D point) {
        return Optional.ofNullable(camera).map(last -> last.tileAt(point));
    }

    void zoom(Point2D point, double notches) {
        if (camera != null) {
            camera = camera.zoomedAt(point, Math.pow(ZOOM_STEP, notches));
            zoomed = true;
        }
    }

    void drag(int dx, int dy) {
        if (camera != null) {
            camera = camera.panned(dx, dy);
            dragged = true;
        }
    }

    void follow() {
        dragged = false;
    }

    /** Shows all of the map, however small that makes it, or goes back to the usual view. */
    void showWhole(boolean wanted) {
        if (whole != wanted) {
            whole = wanted;
            reset();
        }
    }

    /** Goes back to the usual view from any zoom, and from the usual view to the whole map. */
    void switchOverview() {
        overview = !overview && !zoomed;
        reset();
    }

    private void reset() {
        camera = null;
        zoomed = false;
        dragged = false;
    }

    private Camera usual(Area map) {
        Camera fitted = Camera.fitting(map, view);
        return whole || overview || fitted.tileSize() >= SMALLEST_FITTED_TILE
                ? fitted
                : fitted.withTileSize(Theme.scale(Camera.USUAL_TILE));
    }
}
