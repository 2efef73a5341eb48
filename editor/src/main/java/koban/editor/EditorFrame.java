package koban.editor;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Arrays;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import koban.board.art.Art;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The window's layout and its place on the screen. */
final class EditorFrame extends JFrame {
    private static final Dimension USUAL_SIZE = new Dimension(1440, 900);
    private static final Dimension LEAST_SIZE = new Dimension(900, 600);

    private final JPanel editor = new JPanel(new BorderLayout());
    private final JPanel middle =
            new JPanel(new MigLayout("wrap, fillx, insets 0, gap 0, hidemode 3", "[0:0, grow, fill]"));
    private final JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true);
    private Rectangle unmaximized = new Rectangle();

    EditorFrame() {
        setName("editor");
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        setIconImages(Art.editorIcons());
    }

    /** Everything but the menus: what a playtest covers. */
    JPanel editor() {
        return editor;
    }

    void addOverBoard(JComponent part) {
        middle.add(part, "wmin 0, hmin pref");
    }

    void addBoard(JComponent board) {
        middle.add(board, "wmin 0, pushy, growy");
    }

    void addUnderBoard(JComponent part) {
        middle.add(part, "wmin 0");
    }

    void surround(JComponent top, JComponent left, JComponent right, JComponent bottom) {
        split.setLeftComponent(middle);
        split.setRightComponent(right);
        split.setResizeWeight(1);
        // A split pane would otherwise take F6 and F8 for itself.
        SwingUtilities.replaceUIInputMap(split, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, null);
        middle.setMinimumSize(new Dimension(300, 200));
        middle.setPreferredSize(middle.getMinimumSize());
        editor.add(top, BorderLayout.NORTH);
        editor.add(left, BorderLayout.WEST);
        editor.add(split);
        editor.add(bottom, BorderLayout.SOUTH);
    }

    Session.Placement placement() {
        if (getExtendedState() == NORMAL) {
            unmaximized = getBounds();
        }
        return new Session.Placement(
                unmaximized.x,
                unmaximized.y,
                unmaximized.width,
                unmaximized.height,
                (getExtendedState() & MAXIMIZED_BOTH) == MAXIMIZED_BOTH,
                split.getRightComponent().getWidth());
    }

    /** Puts the window where it was left, unless no screen is there any more. */
    void place(Session.@Nullable Placement left) {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        setMinimumSize(within(LEAST_SIZE, screen));
        Rectangle old = left == null ? new Rectangle() : new Rectangle(left.x(), left.y(), left.width(), left.height());
        if (isOnScreen(old)) {
            setBounds(old);
        } else {
            setSize(within(USUAL_SIZE, screen));
            setLocationRelativeTo(null);
        }
        unmaximized = getBounds();
        if (left != null) {
            int sideWidth = Math.max(
                    split.getRightComponent().getMinimumSize().width, Math.min(left.sideWidth(), getWidth() / 2));
            split.getRightComponent().setPreferredSize(new Dimension(sideWidth, 0));
            setExtendedState(left.maximized() ? MAXIMIZED_BOTH : NORMAL);
        }
    }

    private static Dimension within(Dimension size, Rectangle screen) {
        return new Dimension(Math.min(size.width, screen.width), Math.min(size.height, screen.height));
    }

    /** Enough of the title bar must show to drag the window by. */
    private static boolean isOnScreen(Rectangle window) {
        Rectangle grip = new Rectangle(window.x + window.width / 2 - 50, window.y + 10, 100, 10);
        return !window.isEmpty()
                && Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment()
                                .getScreenDevices())
                        .anyMatch(screen ->
                                screen.getDefaultConfiguration().getBounds().contains(grip));
    }
}
