package koban.player.scenes;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.player.parts.Choice;
import koban.player.parts.Controls;
import koban.player.parts.ScenePen;
import net.miginfocom.swing.MigLayout;

/** One scene: a picture between a few words and the choices that it offers. */
record Tableau(String title, String text, JComponent picture, List<Choice> choices) {
    private static final int CHOICES_A_ROW = 3;

    /** Three buttons in a row need more room for their prices, and a fight's jutsu most of all. */
    int width() {
        return choices.size() > 4 ? 860 : choices.size() == CHOICES_A_ROW ? 740 : 650;
    }

    JComponent build() {
        JPanel card = new Sheet();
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
        // Opaque, so that a frame of its animation repaints nothing behind it.
        picture.setOpaque(true);
        picture.setName("Scene picture");
        card.add(Widgets.styled(picture, "background: " + Ink.CARD.style()), "growy, pushy");
        int across = choices.size() == 4 ? 2 : Math.min(CHOICES_A_ROW, choices.size());
        JPanel buttons = Controls.panel(
                "insets 0, gap 8, alignx center, wrap " + across, across == 1 ? "[0:192, fill]" : "[0:290, fill, sg]");
        choices.forEach(choice -> buttons.add(Controls.button(choice), "sgy, hmin 40, growy"));
        card.add(buttons, "wmin 0");
        // A click on the card is not a click beside it.
        card.addMouseListener(new MouseAdapter() {});
        return card;
    }

    private static final class Sheet extends JPanel {
        private static final int SHADOW = 6;
        private static final int ARC = 22;

        Sheet() {
            super(new MigLayout("insets 18 22 26 22, fill, wrap, gap 8", "[grow, fill]"));
            setOpaque(false);
        }

        /** Smooth edges are slow to fill, so only the ends have them. */
        @Override
        protected void paintComponent(Graphics g) {
            ScenePen pen = ScenePen.over(g, getFont());
            int width = getWidth() - 3;
            int height = getHeight() - 3 - SHADOW;
            pen.fill(
                    ScenePen.box(1.5, height - ARC, width, ARC + SHADOW + 3, ARC),
                    ScenePen.translucent(Color.BLACK, 0.35));
            pen.fill(ScenePen.box(1.5, 1.5, width, ARC, ARC), Ink.CARD.color());
            pen.fill(ScenePen.box(1.5, 1.5 + height - ARC, width, ARC, ARC), Ink.CARD.color());
            g.setColor(Ink.CARD.color());
            g.fillRect(2, ARC / 2, width - 1, height - ARC + 3);
            pen.line(ScenePen.box(1.5, 1.5, width, height, ARC), ScenePen.INK, 3);
            pen.line(ScenePen.box(7.5, 7.5, width - 12, height - 12, ARC / 2.0), Ink.GOLD.withAlpha(0.5), 1);
        }
    }
}
