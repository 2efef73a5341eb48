package koban.player.hud;

import java.awt.Rectangle;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.player.attempt.Attempt;
import net.miginfocom.swing.MigLayout;

/** The last few things that happened, newest first. It is read from the history, so undo and Continue keep it true. */
final class Log extends JPanel {
    private static final int LINES = 6;

    private List<String> shown = List.of();

    Log() {
        super(new MigLayout("insets 0, wrap 2, gap 6 4", "[][grow, fill]", "[top]"));
        setName("Log");
        getAccessibleContext().setAccessibleName("Log");
    }

    void show(Attempt run) {
        List<LogLine> lines = Narrator.latest(run, LINES);
        List<String> texts = lines.stream().map(LogLine::text).toList();
        if (texts.equals(shown)) {
            return;
        }
        shown = texts;
        removeAll();
        for (LogLine line : lines) {
            Ink ink = getComponentCount() == 0 ? Ink.TEXT : Ink.MUTED;
            JTextArea words = Widgets.paragraph(line.text(), ink);
            add(new JLabel(line.sprite().icon(17)));
            add(
                    Widgets.styled(words, "margin: 0,0,0,0; font: -1; foreground: " + ink.style()),
                    "wmin 0, w 100, hmin pref");
        }
        revalidate();
        repaint();
        // Wrapped text knows its height only once it has been given a width.
        SwingUtilities.invokeLater(this::revalidate);
    }

    /** A line that does not fit whole is left out. */
    @Override
    public void doLayout() {
        super.doLayout();
        for (int i = 2; i < getComponentCount(); i += 2) {
            Rectangle words = getComponent(i + 1).getBounds();
            boolean fits = words.getMaxY() <= getHeight();
            getComponent(i).setVisible(fits);
            getComponent(i + 1).setVisible(fits);
        }
    }
}
