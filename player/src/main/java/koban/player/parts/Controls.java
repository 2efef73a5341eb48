package koban.player.parts;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Component;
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
    private Controls() {}

    /** The button for a choice. The one that Enter takes stands out. */
    public static JButton button(Choice choice) {
        String key = KeyEvent.getKeyText(choice.key());
        boolean primary = choice.key() == KeyEvent.VK_ENTER;
        String ink = "foreground: " + (primary ? Ink.ON_ACCENT : Ink.TEXT).style();
        JButton button =
                new PanelButton(choice.label(), new MigLayout("insets 6 8 6 8, gap 7 0, filly"), choice.action());
        Sprite sprite = choice.sprite();
        if (sprite != null) {
            button.add(new JLabel(sprite.icon(30)), "spany 2");
        }
        button.add(Widgets.styled(new JLabel(choice.label()), "font: bold +1; " + ink), "pushx, wmin 0");
        button.add(Widgets.styled(new JLabel(new KeyCap(key)), ink), "wrap");
        if (!choice.price().isEmpty()) {
            button.add(Widgets.styled(new JLabel(choice.price()), "font: -1; " + ink), "spanx 2, wmin 0");
        }
        button.getAccessibleContext().setAccessibleDescription(choice.price() + " (" + key + ")");
        button.setEnabled(choice.allowed());
        for (Component part : button.getComponents()) {
            part.setEnabled(choice.allowed());
            // A label has no disabled form of a painted icon, and would drop the picture and the key.
            if (part instanceof JLabel label) {
                label.setDisabledIcon(label.getIcon());
            }
        }
        return primary ? Widgets.primary(button) : button;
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
