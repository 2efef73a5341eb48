package koban.player;

import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.player.parts.Controls;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A bar across the window for what went wrong, or for a wait. Whatever is open stays open beneath it. */
final class NoticeBar extends JPanel {
    private final JLabel icon = new JLabel();
    private final JTextArea words = Widgets.paragraph("", Ink.TEXT);

    NoticeBar() {
        super(new MigLayout("insets 8 16 8 12, gap 10, fillx", "[][0:0, grow, fill][]"));
        Widgets.styled(this, "background: " + Ink.CARD.style() + "; border: 0,0,2,0," + Ink.WARNING.style() + ",2");
        add(icon);
        add(Widgets.scrolling(Widgets.named(words, "Notice")), "wmin 0, hmax 150");
        add(Controls.button("Dismiss", MaterialDesignC.CLOSE, this::clear));
        setVisible(false);
    }

    /** Adds to what is already shown, so that one message never hides another. */
    void warn(String message) {
        icon.setIcon(Icons.of(MaterialDesignA.ALERT, 24, Ink.WARNING));
        words.setText(words.getText().isEmpty() ? message : words.getText() + "\n" + message);
        setVisible(true);
        // Wrapped text knows its height only once it has been given a width.
        SwingUtilities.invokeLater(this::revalidate);
    }

    void clear() {
        words.setText("");
        setVisible(false);
    }
}
