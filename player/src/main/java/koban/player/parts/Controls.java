package koban.player.parts;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.ScrollPaneConstants;
import javax.swing.Scrollable;
import koban.board.art.Sprite;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.Ikon;

/** Buttons and panels as every screen of the player wants them. */
public final class Controls {
    private static final int NARROWEST_WITH_SPRITE = 210;

    private Controls() {}

    /** The button for a choice. The one that Enter takes stands out. */
    public static JButton button(Choice choice) {
        return button(choice, Short.MAX_VALUE);
    }

    /** One that says all within so many pixels: its price wraps, and a narrow one does without its picture. */
    public static JButton button(Choice choice, int width) {
        String key = KeyEvent.getKeyText(choice.key());
        boolean primary = choice.key() == KeyEvent.VK_ENTER;
        String ink = "foreground: " + (primary ? Ink.ON_ACCENT : Ink.TEXT).style();
        JButton button = new PanelButton(
                choice.label(),
                new MigLayout("insets 6 8 6 8, gap 7 0", "", choice.price().isEmpty() ? "[grow]" : "[][grow]"),
                choice.action());
        int room = width - Theme.scale(8 + 8) - button.getInsets().left - button.getInsets().right;
        Sprite sprite = choice.sprite();
        if (sprite != null && width >= Theme.scale(NARROWEST_WITH_SPRITE)) {
            button.add(enabled(new JLabel(sprite.icon(30)), choice), "spany 2");
            room -= Theme.scale(30 + 7);
        }
        button.add(
                Widgets.styled(enabled(new JLabel(choice.label()), choice), "font: bold +1; " + ink), "pushx, wmin 0");
        button.add(Widgets.styled(enabled(new JLabel(new KeyCap(key)), choice), ink), "wrap");
        if (!choice.price().isEmpty()) {
            button.add(
                    BrokenLines.within(
                            room,
                            choice.price(),
                            line -> Widgets.styled(enabled(new JLabel(line), choice), "font: -1; " + ink)),
                    "spanx 2, wmin 0, top");
        }
        button.getAccessibleContext().setAccessibleDescription(choice.price() + " (" + key + ")");
        button.setEnabled(choice.allowed());
        return primary ? Widgets.primary(button) : button;
    }

    private static JLabel enabled(JLabel part, Choice choice) {
        part.setEnabled(choice.allowed());
        // A label has no disabled form of a painted icon, and would drop the picture and the key.
        part.setDisabledIcon(part.getIcon());
        return part;
    }

    public static JButton button(String text, Ikon icon, Runnable action) {
        JButton button = new JButton(text, Icons.of(icon));
        button.setName(text);
        return wire(button, action);
    }

    /** A toolbar's button, named by its tip. */
    public static <B extends AbstractButton> B tool(B button, String name, String key, Ikon icon, Runnable action) {
        button.setName(name);
        button.setIcon(Icons.of(icon, 20));
        button.setToolTipText(name + " (" + key + ")");
        button.getAccessibleContext().setAccessibleName(name);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return wire(button, action);
    }

    /** Tab reaches the button and Enter presses it, but a click leaves the keyboard with the game. */
    public static <B extends AbstractButton> B wire(B button, Runnable action) {
        button.addActionListener(press -> action.run());
        button.setRequestFocusEnabled(false);
        button.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent gained) {
                button.scrollRectToVisible(new Rectangle(button.getSize()));
            }
        });
        button.registerKeyboardAction(
                press -> button.doClick(0), KeyStroke.getKeyStroke(KeyEvent.VK_ENTER, 0), JComponent.WHEN_FOCUSED);
        return button;
    }

    /** A panel that shows what is behind it. */
    public static JPanel panel(String layout, String columns) {
        JPanel panel = new JPanel(new MigLayout(layout, columns));
        panel.setOpaque(false);
        return panel;
    }

    /** Lets a column scroll up and down where the window is too low for it. Arrow keys stay with the screen. */
    public static JScrollPane scrolling(JComponent column) {
        JScrollPane pane = new JScrollPane(new Column(column));
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, null);
        return pane;
    }

    /** Scrolls down, or for a negative number up, and says whether there was anywhere to go. */
    public static boolean turnPages(JScrollPane pane, int pages) {
        JScrollBar bar = pane.getVerticalScrollBar();
        int before = bar.getValue();
        bar.setValue(before + pages * bar.getVisibleAmount() * 4 / 5);
        return bar.getValue() != before;
    }

    private static final class Column extends JPanel implements Scrollable {
        Column(JComponent content) {
            super(new BorderLayout());
            add(content);
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return Theme.scale(24);
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return getParent().getHeight() >= getPreferredSize().height;
        }
    }
}
