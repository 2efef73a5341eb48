package koban.editor.controls;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import koban.board.theme.Icons;
import org.kordamp.ikonli.Ikon;

/** Borderless buttons that a click does not focus, so that the keys stay with the board. */
public final class Buttons {
    private Buttons() {}

    public static JButton flat(Ikon glyph, String name, Runnable action) {
        return flat(new JButton(Icons.of(glyph)), name, action);
    }

    public static <B extends AbstractButton> B flat(B button, String name, Runnable action) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setName(name);
        button.setToolTipText(name);
        button.getAccessibleContext().setAccessibleName(name);
        button.setRequestFocusEnabled(false);
        button.addActionListener(event -> action.run());
        return button;
    }
}
