package koban.editor.controls;

import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Buttons;
import koban.board.widgets.Widgets;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The stack of notices over the board. They never take the focus, so they never interrupt. */
public final class NoticeBars extends JPanel {
    private static final int MOST_SHOWN = 3;

    private final Map<Object, JPanel> bars = new LinkedHashMap<>();

    public NoticeBars() {
        super(new MigLayout("wrap, fillx, insets 0, gap 0, hidemode 3", "[fill]"));
        setName("notices");
    }

    public void show(Notice notice) {
        dismiss(notice.subject());
        JPanel bar = barFor(notice);
        bars.put(notice.subject(), bar);
        add(bar, "wmin 0", 0);
        showNewest();
    }

    public void dismiss(Object subject) {
        JPanel bar = bars.remove(subject);
        if (bar != null) {
            remove(bar);
            showNewest();
        }
    }

    private void showNewest() {
        for (int i = 0; i < getComponentCount(); i++) {
            getComponent(i).setVisible(i < MOST_SHOWN);
        }
        revalidate();
        repaint();
    }

    private JPanel barFor(Notice notice) {
        JPanel bar = Widgets.styled(
                new JPanel(new MigLayout("fillx, insets 8 10 8 6, gapy 6", "[]8[grow, fill][]", "[top]")),
                "background: mix(" + Ink.WARNING.style() + "," + Ink.CARD.style() + ",24%); border: 0,0,1,0,"
                        + Ink.LINE.style());
        bar.add(new JLabel(Icons.of(MaterialDesignA.ALERT, 18, Ink.WARNING)));
        bar.add(Widgets.paragraph(notice.message(), Ink.TEXT), "wmin 0");
        JButton close = Buttons.flat(MaterialDesignC.CLOSE, "Dismiss", () -> dismiss(notice.subject()));
        bar.add(close, "spany 3, wrap");
        if (!notice.details().isEmpty()) {
            JTextArea lines = Widgets.paragraph(String.join("\n", notice.details()), Ink.TEXT);
            lines.setFocusable(true);
            bar.add(Widgets.scrolling(lines), "skip, wmin 0, hmax 96, wrap");
        }
        if (!notice.choices().isEmpty()) {
            bar.add(choices(notice), "skip, wmin 0");
        }
        return bar;
    }

    private JPanel choices(Notice notice) {
        JPanel row = new JPanel(new MigLayout("insets 0"));
        row.setOpaque(false);
        for (Notice.Choice choice : notice.choices()) {
            row.add(Buttons.aside(choice.label(), () -> {
                dismiss(notice.subject());
                choice.action().run();
            }));
        }
        return row;
    }
}
