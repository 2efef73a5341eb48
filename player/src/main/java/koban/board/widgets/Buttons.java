package koban.board.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import koban.board.theme.Icons;
import org.kordamp.ikonli.Ikon;

/** Buttons that are named after what they do. */
public final class Buttons {
    private Buttons() {}

    public static JButton of(String text, Runnable action) {
        JButton button = new JButton(text);
        button.setName(text);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** One that a click does not focus, so that the keys stay with the board. */
    public static JButton aside(String text, Runnable action) {
        JButton button = of(text, action);
        button.setRequestFocusEnabled(false);
        return button;
    }

    /** As {@link #aside}, without a border. */
    public static JButton flat(Ikon glyph, String name, Runnable action) {
        return flat(new JButton(Icons.of(glyph)), name, action);
    }

    public static <B extends AbstractButton> B flat(B button, String name, Runnable action) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setToolTipText(name);
        button.setRequestFocusEnabled(false);
        button.addActionListener(event -> action.run());
        return Widgets.named(button, name);
    }
}
