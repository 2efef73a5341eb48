package koban.player.hud;

import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import koban.board.art.Sprite;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.player.attempt.Attempt;
import net.miginfocom.swing.MigLayout;

/** The line under the board, for signs, advice and warnings. */
public final class HintBar extends JPanel {
    private final JLabel picture = new JLabel();
    private final JTextArea words = Widgets.paragraph("", Ink.TEXT);

    public HintBar() {
        super(new MigLayout("insets 6 14 6 14, gap 10, fill", "[][0:0, grow, fill]", "[42::110]"));
        words.setName("Advice");
        getAccessibleContext().setAccessibleName("Advice");

        add(picture);
        add(words, "w 0:100:, hmin 0");
    }

    public void advise(Attempt run) {
        LogLine advice = Coach.advice(run);
        tell(advice.sprite(), advice.text());
    }

    public void tell(Sprite sprite, String text) {
        show(sprite, text, "font: +1; foreground: " + Ink.TEXT.style());
    }

    public void warn(Sprite sprite, String text) {
        show(sprite, text, "font: bold +1; foreground: " + Ink.BAD.style());
    }

    private void show(Sprite sprite, String text, String style) {
        picture.setIcon(sprite.icon(32));
        Widgets.styled(words, "margin: 0,0,0,0; " + style);
        if (!words.getText().equals(text)) {
            words.setText(text);
            picture.setToolTipText(text);
            getAccessibleContext().setAccessibleDescription(text);
        }
    }
}
