package koban.player.playfield;

import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import koban.board.theme.Theme;
import koban.geometry.Area;
import koban.geometry.Pos;

/** Tells pointing, clicking and marking from dragging and zooming. */
final class Gestures extends MouseAdapter {
    private static final int DRAG_PIXELS = 6;

    private final JComponent board;
    private final FollowCamera lens;
    private final Area map;
    private final BoardMouse mouse;
    private Point last = new Point();
    private boolean dragging;

    Gestures(JComponent board, FollowCamera lens, Area map, BoardMouse mouse) {
        this.board = board;
        this.lens = lens;
        this.map = map;
        this.mouse = mouse;
    }

    @Override
    public void mouseMoved(MouseEvent move) {
        mouse.pointed(tileAt(move).orElse(null));
    }

    @Override
    public void mouseExited(MouseEvent exit) {
        mouse.pointed(null);
    }

    @Override
    public void mousePressed(MouseEvent press) {
        last = press.getPoint();
        dragging = false;
    }

    @Override
    public void mouseDragged(MouseEvent drag) {
        dragging |= last.distance(drag.getPoint()) > Theme.scale(DRAG_PIXELS);
        if (dragging) {
            lens.drag(drag.getX() - last.x, drag.getY() - last.y);
            last = drag.getPoint();
            board.repaint();
        }
    }

    @Override
    public void mouseReleased(MouseEvent release) {
        if (!dragging && !SwingUtilities.isMiddleMouseButton(release)) {
            Consumer<Pos> click = release.getClickCount() > 1 ? mouse::clickedAgain : mouse::clicked;
            tileAt(release).ifPresent(SwingUtilities.isRightMouseButton(release) ? mouse::marked : click);
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent wheel) {
        lens.zoom(wheel.getPoint(), -wheel.getPreciseWheelRotation());
        board.repaint();
    }

    private Optional<Pos> tileAt(MouseEvent event) {
        return lens.tileAt(event.getPoint()).filter(map::contains);
    }
}
