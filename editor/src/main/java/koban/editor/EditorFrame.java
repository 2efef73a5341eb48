package koban.editor;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import koban.board.art.Art;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The window's layout and its place on the screen. */
final class EditorFrame extends JFrame {
    private static final Dimension USUAL_SIZE = new Dimension(1440, 900);
    private static final Dimension LEAST_SIZE = new Dimension(1000, 600);

    private final JPanel editor = new JPanel(new BorderLayout());
    private final JPanel middle =
            new JPanel(new MigLayout("wrap, fillx, insets 0, gap 0, hidemode 3", "[0:0, grow, fill]"));
    private final Box underBoard = Box.createVerticalBox();
    private final JSplitPane split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true);
    private final List<JComponent> panels = new ArrayList<>();
    private Rectangle unmaximized = new Rectangle();

    /** Where it was left, unless no screen is there any more. */
    EditorFrame(Session.@Nullable Placement left) {
        super("Koban");
        setName("editor");
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        Background.run(Art::editorIcons, this::setIconImages, LastResort::report);
        place(left);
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
        underBoard.add(part);
    }

    void surround(JComponent top, JComponent left, JComponent right, JComponent bottom) {
        JPanel column = new JPanel(new BorderLayout());
        column.add(middle);
        column.add(underBoard, BorderLayout.SOUTH);
        split.setLeftComponent(column);
        split.setRightComponent(right);
        split.setResizeWeight(1);
        // A split pane would otherwise take F6 and F8 for itself.
        SwingUtilities.replaceUIInputMap(split, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, null);
        column.setMinimumSize(new Dimension(300, 200));
        column.setPreferredSize(column.getMinimumSize());
        editor.add(top, BorderLayout.NORTH);
        editor.add(left, BorderLayout.WEST);
        editor.add(split);
        editor.add(bottom, BorderLayout.SOUTH);
        panels.addAll(List.of(left, right, underBoard));
    }

    boolean showsPanels() {
        return split.getRightComponent().isVisible();
    }

    /** Gives the board all the room, or takes it back. */
    void togglePanels() {
        boolean shown = !showsPanels();
        Component side = split.getRightComponent();
        if (!shown) {
            side.setPreferredSize(new Dimension(side.getWidth(), 0));
        }
        panels.forEach(panel -> panel.setVisible(shown));
        split.setDividerSize(shown ? UIManager.getInt("SplitPane.dividerSize") : 0);
        editor.validate();
        split.resetToPreferredSizes();
    }

    Session.Placement placement() {
        if (getExtendedState() == NORMAL) {
            unmaximized = getBounds();
        }
        Component side = split.getRightComponent();
        return new Session.Placement(
                unmaximized.x,
                unmaximized.y,
                unmaximized.width,
                unmaximized.height,
                (getExtendedState() & MAXIMIZED_BOTH) == MAXIMIZED_BOTH,
                showsPanels() ? side.getWidth() : side.getPreferredSize().width);
    }

    void setSideWidth(int width) {
        Component side = split.getRightComponent();
        side.setPreferredSize(new Dimension(Math.max(side.getMinimumSize().width, Math.min(width, getWidth() / 2)), 0));
    }

    private void place(Session.@Nullable Placement left) {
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
        setExtendedState(left != null && left.maximized() ? MAXIMIZED_BOTH : NORMAL);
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
