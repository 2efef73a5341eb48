package koban.player.hud;

import java.awt.Point;
import java.util.List;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import koban.board.art.Sprite;
import koban.board.theme.Ink;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.player.attempt.Attempt;
import koban.player.parts.Controls;
import koban.player.playfield.BoardNote;
import net.miginfocom.swing.MigLayout;

/** The lines under the board, for signs, advice and warnings. Its height is fixed, so that the board never jumps; a long text shrinks, and then scrolls. */
public final class HintBar extends JPanel {
    private static final List<String> FONT_SIZES = List.of("+1", "-1", "-2");

    private final JLabel picture = new JLabel();
    private final JTextArea words = Widgets.paragraph("", Ink.TEXT);
    private final JScrollPane pane;
    private boolean warning;

    public HintBar() {
        super(new MigLayout("insets 2 14 2 4, gap 10, fill", "[][0:0, grow, fill]", "[62!]"));
        words.setName("Advice");
        getAccessibleContext().setAccessibleName("Advice");
        JPanel line = Controls.panel("insets 0, fill", "[0:0, grow, fill]");
        line.setOpaque(true);
        line.add(words, "w 0:100:");
        pane = Controls.scrolling(line);
        add(picture);
        add(pane, "w 0:100:, h 62!");
        On.resize(pane, this::fitWords);
    }

    /** Returns what the advice points out on the board, which only a lesson does. */
    public BoardNote advise(Attempt run, boolean teaching, boolean shaded) {
        Optional<Lesson> lesson =
                teaching && !run.game().isOver() && !run.isRace() ? Lesson.after(run.history()) : Optional.empty();
        LogLine advice = lesson.map(Lesson::line).orElseGet(() -> Coach.advice(run, shaded));
        tell(advice.sprite(), advice.text());
        return lesson.map(Lesson::note).orElse(BoardNote.NONE);
    }

    public void tell(Sprite sprite, String text) {
        show(sprite, text, false);
    }

    public void warn(Sprite sprite, String text) {
        show(sprite, text, true);
    }

    private void show(Sprite sprite, String text, boolean isWarning) {
        picture.setIcon(sprite.icon(36));
        warning = isWarning;
        if (!words.getText().equals(text)) {
            words.setText(text);
            pane.getViewport().setViewPosition(new Point());
            getAccessibleContext().setAccessibleDescription(text);
        }
        fitWords();
    }

    private void fitWords() {
        String look = "margin: 0,0,0,0; foreground: " + (warning ? Ink.BAD : Ink.TEXT).style() + "; font: "
                + (warning ? "bold " : "");
        for (String size : FONT_SIZES) {
            Widgets.styled(words, look + size);
            words.setSize(pane.getWidth(), Math.max(1, words.getHeight()));
            if (pane.getWidth() == 0 || words.getPreferredSize().height <= pane.getHeight()) {
                return;
            }
        }
    }
}
