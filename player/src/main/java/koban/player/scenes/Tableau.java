package koban.player.scenes;

import java.awt.event.MouseAdapter;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import koban.board.widgets.Widgets;
import koban.player.parts.Choice;
import koban.player.parts.Controls;
import net.miginfocom.swing.MigLayout;

/** One scene: a picture between a few words and the choices that it offers. */
record Tableau(String title, String text, JComponent picture, List<Choice> choices) {
    private static final int CHOICES_A_ROW = 3;

    JComponent build() {
        JPanel card = Widgets.card(new MigLayout("insets 16 20 18 20, fill, wrap, gap 8", "[grow, fill]"));
        card.setName("Scene");
        card.getAccessibleContext().setAccessibleName(title);
        card.getAccessibleContext().setAccessibleDescription(text);
        JLabel heading = Widgets.title(title);
        heading.setName("Scene title");
        heading.setHorizontalAlignment(SwingConstants.CENTER);
        card.add(heading, "wmin 0");
        JLabel line = Widgets.muted(text);
        line.setHorizontalAlignment(SwingConstants.CENTER);
        card.add(line, "wmin 0");
        card.add(picture, "growy, pushy");
        int across = choices.size() == 4 ? 2 : Math.min(CHOICES_A_ROW, choices.size());
        JPanel buttons = Controls.panel("insets 0, gap 8, alignx center, wrap " + across, "[0:190, fill, sg]");
        choices.forEach(choice -> buttons.add(Controls.button(choice), "sgy, hmin 40, growy"));
        card.add(buttons, "wmin 0");
        // A click on the card is not a click beside it.
        card.addMouseListener(new MouseAdapter() {});
        return card;
    }
}
