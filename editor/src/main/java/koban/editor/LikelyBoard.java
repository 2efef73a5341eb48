package koban.editor;

import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import koban.board.Camera;
import koban.editor.panels.SideTabs;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/**
 * A guess at the board, made on any thread before there is a window to measure. A wrong one costs only time, and a test
 * keeps these sizes in step with the real window's.
 */
final class LikelyBoard {
    private static final int PALETTE_WIDTH = 224;
    private static final int DIVIDER_WIDTH = 5;

    private static final int TOOLBAR_HEIGHT = 35;
    private static final int TABS_HEIGHT = 33;
    private static final int PROBLEMS_HEIGHT = 29;
    private static final int STATUS_HEIGHT = 29;

    /** The title bar, the menus and the border, which differ from one desktop to the next. */
    private static final Dimension DECORATION = new Dimension(4, 50);

    private LikelyBoard() {}

    static Dimension size(Session.@Nullable Placement left) {
        Dimension window = EditorFrame.likelySize(left);
        return sizeIn(
                new Dimension(window.width - DECORATION.width, window.height - DECORATION.height),
                left == null ? SideTabs.USUAL_WIDTH : Math.max(0, left.sideWidth()));
    }

    static Camera camera(Area map, Dimension board) {
        double scale = GraphicsEnvironment.getLocalGraphicsEnvironment()
                .getDefaultScreenDevice()
                .getDefaultConfiguration()
                .getDefaultTransform()
                .getScaleX();
        return Camera.fitting(map, board.width, board.height, scale);
    }

    /** Counted from the bottom, since the menus are yet to come. */
    static Point cornerIn(Dimension content, Dimension board) {
        return new Point(PALETTE_WIDTH, content.height - STATUS_HEIGHT - PROBLEMS_HEIGHT - board.height);
    }

    /** What the panels leave of a window's content. */
    static Dimension sizeIn(Dimension content, int sideWidth) {
        return new Dimension(
                Math.max(1, content.width - PALETTE_WIDTH - DIVIDER_WIDTH - sideWidth),
                Math.max(1, content.height - TOOLBAR_HEIGHT - TABS_HEIGHT - PROBLEMS_HEIGHT - STATUS_HEIGHT));
    }
}
