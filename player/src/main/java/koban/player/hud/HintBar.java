package koban.player.hud;

import java.awt.Point;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import koban.board.art.Sprite;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.player.attempt.Attempt;
import koban.player.parts.Controls;
import koban.player.playfield.BoardNote;
import net.miginfocom.swing.MigLayout;

/** The lines under the board, for signs, advice and warnings. Its height is fixed, so that the board never jumps; a long text scrolls. */
public final class HintBar extends JPanel {
    private final JLabel picture = new JLabel();
    private final JTextArea words = Widgets.paragraph("", Ink.TEXT);
    private final JScrollPane pane;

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
        show(sprite, text, "font: +1; foreground: " + Ink.TEXT.style());
    }

    public void warn(Sprite sprite, String text) {
        show(sprite, text, "font: bold +1; foreground: " + Ink.BAD.style());
    }

    private void show(Sprite sprite, String text, String style) {
        picture.setIcon(sprite.icon(36));
        Widgets.styled(words, "margin: 0,0,0,0; " + style);
        if (!words.getText().equals(text)) {
            words.setText(text);
            pane.getViewport().setViewPosition(new Point());
            getAccessibleContext().setAccessibleDescription(text);
        }
    }
}
