package koban.player.hud;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.player.run.History;
import koban.player.run.Run;
import net.miginfocom.swing.MigLayout;

/** The last few things that happened, newest first. It is read from the history, so undo and Continue keep it true. */
final class Log extends JPanel {
    private static final int LINES = 6;
    private static final int STEPS_SEARCHED = 300;

    private List<String> shown = List.of();

    Log() {
        super(new MigLayout("insets 0, wrap 2, gap 6 4", "[][grow, fill]", "[top]"));
        setName("Log");
        getAccessibleContext().setAccessibleName("Log");
    }

    void show(Run run) {
        List<Line> lines = latest(run);
        List<String> texts = lines.stream().map(Line::text).toList();
        if (texts.equals(shown)) {
            return;
        }
        shown = texts;
        removeAll();
        for (Line line : lines) {
            Ink ink = getComponentCount() == 0 ? Ink.TEXT : Ink.MUTED;
            JLabel label = Widgets.styled(new JLabel(line.text()), "font: -1; foreground: " + ink.style());
            label.setToolTipText(line.text());
            add(new JLabel(line.sprite().icon(17)));
            add(label, "wmin 0");
        }
        revalidate();
        repaint();
    }

    private static List<Line> latest(Run run) {
        List<Line> lines = new ArrayList<>();
        History step = run.history();
        for (int searched = 0; step != null && searched < STEPS_SEARCHED && lines.size() < LINES; searched++) {
            List<Line> told = Narrator.tell(step, run);
            Collections.reverse(told);
            lines.addAll(told);
            step = step.previous();
        }
        return lines.subList(0, Math.min(LINES, lines.size()));
    }
}
