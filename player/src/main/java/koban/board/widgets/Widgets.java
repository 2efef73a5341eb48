package koban.board.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.LayoutManager;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.Timer;
import javax.swing.text.DefaultCaret;
import koban.board.theme.Ink;

/** Standard controls in Koban's styles, all of which follow a change of theme or size. */
public final class Widgets {
    private Widgets() {}

    public static JLabel title(String text) {
        return styled(new JLabel(text), "font: bold +9");
    }

    public static JLabel heading(String text) {
        return styled(new JLabel(text), "font: bold +1");
    }

    public static JLabel muted(String text) {
        return styled(new JLabel(text), "foreground: " + Ink.MUTED.style());
    }

    /** Text that wraps. In MigLayout, give it {@code "growx, wmin 0"}. */
    public static JTextArea paragraph(String text, Ink ink) {
        JTextArea area = new JTextArea();
        // A moving caret would scroll the paragraph into view whenever its text changed.
        ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        area.setText(text);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        // Its height follows from its width, which it learns only in the middle of a layout.
        On.resize(area, area::revalidate);
        return styled(area, "margin: 0,0,0,0; foreground: " + ink.style());
    }

    /** A raised panel with round corners. */
    public static JPanel card(LayoutManager layout) {
        return styled(
                new JPanel(layout),
                "background: " + Ink.CARD.style() + "; border: 1,1,1,1," + Ink.LINE.style() + ",1,14");
    }

    /** A pane that scrolls, with no border of its own. */
    public static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = new JScrollPane(content);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.setOpaque(content.isOpaque());
        pane.getViewport().setOpaque(content.isOpaque());
        return pane;
    }

    /** Names a control that has no words of its own, for screen readers too. */
    public static <C extends JComponent> C named(C control, String name) {
        control.setName(name);
        control.getAccessibleContext().setAccessibleName(name);
        return control;
    }

    /** Marks the one button that a screen most wants pressed. */
    public static <B extends AbstractButton> B primary(B button) {
        button.putClientProperty(FlatClientProperties.STYLE_CLASS, "primary");
        return button;
    }

    /** Runs a timer only while a control is on screen, so that it never outlives the control's window. */
    public static void runWhileShowing(JComponent control, Timer timer) {
        control.addHierarchyListener(event -> {
            if (control.isShowing()) {
                timer.start();
            } else {
                timer.stop();
            }
        });
    }

    /** Replaces a control's FlatLaf style, such as {@code "font: bold +2; foreground: " + Ink.BAD.style()}. */
    public static <C extends JComponent> C styled(C control, String style) {
        control.putClientProperty(FlatClientProperties.STYLE, style);
        return control;
    }
}
