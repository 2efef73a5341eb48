package koban.editor.canvas;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import koban.board.Camera;
import koban.editor.document.MapDocument;
import koban.editor.document.OpenDocuments;
import koban.editor.tools.Modifiers;
import koban.editor.tools.ToolRunner;
import koban.editor.tools.Toolbox;
import koban.geometry.Direction;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the board's own keys into gestures and camera moves. */
final class CanvasInput extends MouseAdapter {
    private static final double ZOOM_PER_NOTCH = 1.2;
    private static final int PAN_PER_NOTCH = 64;
    private static final int EDGE_SCROLL_MILLIS = 30;
    private static final int FASTEST_EDGE_SCROLL = 40;

    private final MapCanvas canvas;
    private final OpenDocuments documents;
    private final Toolbox toolbox;
    private final ToolRunner tools;
    private final Timer edgeScroll = new Timer(EDGE_SCROLL_MILLIS, event -> scrollAtEdge());
    private @Nullable Point mouse;
    private Modifiers keys = Modifiers.NONE;
    private boolean spaceHeld;
    private boolean panning;

    CanvasInput(MapCanvas canvas, OpenDocuments documents, Toolbox toolbox, ToolRunner tools) {
        this.canvas = canvas;
        this.documents = documents;
        this.toolbox = toolbox;
        this.tools = tools;
    }

    void install() {
        canvas.addMouseListener(this);
        canvas.addMouseMotionListener(this);
        canvas.addMouseWheelListener(this);
        canvas.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                key(event, true);
            }

            @Override
            public void keyReleased(KeyEvent event) {
                key(event, false);
            }
        });
        canvas.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                spaceHeld = false;
                showCursor();
            }
        });
    }

    @Override
    public void mousePressed(MouseEvent event) {
        canvas.requestFocusInWindow();
        track(event);
        Pos tile = canvas.camera().tileAt(event.getPoint());
        if (event.getButton() == MouseEvent.BUTTON2 || (spaceHeld && event.getButton() == MouseEvent.BUTTON1)) {
            panning = true;
        } else if (event.getButton() == MouseEvent.BUTTON1) {
            tools.press(tile, keys);
        } else if (event.getButton() == MouseEvent.BUTTON3 && !tools.cancel()) {
            pick(tile);
        }
        showCursor();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        Point from = mouse;
        if (panning && from != null) {
            canvas.moveCamera(camera -> camera.panned(event.getX() - from.x, event.getY() - from.y));
        }
        track(event);
        if (SwingUtilities.isLeftMouseButton(event) && !canvas.contains(event.getPoint())) {
            edgeScroll.start();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        track(event);
        panning = false;
        if (event.getButton() == MouseEvent.BUTTON1) {
            tools.release();
        }
        if (!canvas.contains(event.getPoint())) {
            mouseExited(event);
        }
        showCursor();
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        track(event);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        if (!panning && tools.pressed() == null) {
            mouse = null;
            tools.point(null, Modifiers.NONE);
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        double notches = -event.getPreciseWheelRotation();
        double distance = notches * PAN_PER_NOTCH;
        if (keysOf(event).control() || event.isControlDown()) {
            canvas.moveCamera(camera -> camera.zoomedAt(event.getPoint(), Math.pow(ZOOM_PER_NOTCH, notches)));
        } else {
            canvas.moveCamera(camera -> event.isShiftDown() ? camera.panned(distance, 0) : camera.panned(0, distance));
        }
        track(event);
    }

    private void pick(Pos tile) {
        MapDocument document = documents.front();
        if (document.map().area().contains(tile)) {
            toolbox.pick(document.map(), tile);
            document.mark(document.state().selection(), tile);
        }
    }

    private void track(MouseEvent event) {
        mouse = event.getPoint();
        keys = keysOf(event);
        point();
    }

    private void point() {
        if (mouse != null) {
            tools.point(canvas.camera().tileAt(mouse), keys);
        }
    }

    /** A drag past the board's edge scrolls to the rest of the map, and no further. */
    private void scrollAtEdge() {
        if (mouse == null || tools.pressed() == null || canvas.contains(mouse)) {
            edgeScroll.stop();
            return;
        }
        Camera camera = canvas.camera();
        var map = camera.bounds(documents.front().map().area());
        double dx = overshoot(mouse.x, canvas.getWidth(), map.getMinX(), map.getMaxX());
        double dy = overshoot(mouse.y, canvas.getHeight(), map.getMinY(), map.getMaxY());
        if (dx != 0 || dy != 0) {
            canvas.moveCamera(old -> old.panned(dx, dy));
            point();
        }
    }

    private static double overshoot(int at, int room, double mapFrom, double mapTo) {
        if (at < 0 && mapFrom < 0) {
            return Math.min(-at, FASTEST_EDGE_SCROLL);
        }
        return at > room && mapTo > room ? -Math.min(at - room, FASTEST_EDGE_SCROLL) : 0;
    }

    private void key(KeyEvent event, boolean down) {
        keys = keysOf(event);
        switch (event.getKeyCode()) {
            case KeyEvent.VK_SPACE -> spaceHeld = down;
            case KeyEvent.VK_SHIFT, KeyEvent.VK_CONTROL, KeyEvent.VK_META -> point();
            case KeyEvent.VK_UP -> step(Direction.UP, down);
            case KeyEvent.VK_DOWN -> step(Direction.DOWN, down);
            case KeyEvent.VK_LEFT -> step(Direction.LEFT, down);
            case KeyEvent.VK_RIGHT -> step(Direction.RIGHT, down);
            case KeyEvent.VK_ENTER -> useToolOnChosen(down);
            default -> {}
        }
        showCursor();
    }

    private void step(Direction direction, boolean down) {
        MapDocument document = documents.front();
        Pos chosen = document.chosen();
        Pos next = chosen == null ? document.map().start() : chosen.step(direction);
        if (down && document.map().area().contains(next)) {
            document.mark(document.state().selection(), next);
            canvas.reveal(next);
        }
    }

    private void useToolOnChosen(boolean down) {
        Pos chosen = documents.front().chosen();
        if (down && chosen != null && tools.pressed() == null) {
            tools.press(chosen, keys);
            tools.release();
            tools.point(null, keys);
        }
    }

    private void showCursor() {
        canvas.setCursor(Cursor.getPredefinedCursor(spaceHeld || panning ? Cursor.MOVE_CURSOR : Cursor.DEFAULT_CURSOR));
    }

    private static Modifiers keysOf(InputEvent event) {
        return new Modifiers(event.isShiftDown(), SystemInfo.isMacOS ? event.isMetaDown() : event.isControlDown());
    }
}
