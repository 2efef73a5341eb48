package koban.player.parts;

import java.awt.FontMetrics;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Words broken for a width that is known beforehand, so that their height is known before any layout. */
public final class BrokenLines {
    private BrokenLines() {}

    /** A label for each line, none wider than so many pixels unless a single word is. */
    public static JComponent within(int width, String text, Function<String, JLabel> label) {
        JLabel whole = label.apply(text);
        FontMetrics metrics = whole.getFontMetrics(whole.getFont());
        if (metrics.stringWidth(text) <= width) {
            return whole;
        }
        JPanel lines = Controls.panel("insets 0, gap 0, wrap, fillx", "[0:pref, fill]");
        lines.getAccessibleContext().setAccessibleName(text);
        String line = "";
        for (String word : text.split(" ", -1)) {
            if (!line.isEmpty() && metrics.stringWidth(line + word) > width) {
                lines.add(label.apply(line.strip()));
                line = "";
            }
            line += word + " ";
        }
        lines.add(label.apply(line.strip()));
        return lines;
    }
}
