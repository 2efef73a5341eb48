package koban.player.scenes;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Widgets;
import koban.player.parts.BrokenLines;
import koban.player.parts.Choice;
import koban.player.parts.Controls;
import koban.player.parts.ScenePen;
import net.miginfocom.swing.MigLayout;

/** One scene: a picture between a few words and the choices that it offers. */
record Tableau(String title, String text, JComponent picture, List<Choice> choices) {
    private static final int CHOICES_A_ROW = 3;
    private static final int MARGIN = 22;
    private static final int GAP = 8;

    /** Whether a card from {@link #build} has all its words in a room, and enough of its picture to read that too. */
    boolean fits(JComponent card, Dimension room) {
        int pictureHeight = picture.getPreferredSize().height;
        int legible = Math.min(pictureHeight, Theme.scale(300)) * 2 / 3;
        return card.getPreferredSize().height - pictureHeight + legible <= room.height
                && picture.getMinimumSize().width + Theme.scale(2 * MARGIN) <= room.width;
    }

    /** In pixels. Three buttons in a row need more room for their prices, and a fight's jutsu most of all. */
    int width() {
        return Theme.scale(
                across() > CHOICES_A_ROW ? 960 : choices.size() > 4 ? 860 : across() == CHOICES_A_ROW ? 740 : 650);
    }

    /** Never more than three rows, which would leave the picture no room. */
    private int across() {
        int count = choices.size();
        return count == 4 ? 2 : Math.max(Math.min(CHOICES_A_ROW, count), (count + 2) / 3);
    }

    /** The card, with its words broken for a width in pixels. */
    JComponent build(int width) {
        int inside = width - Theme.scale(2 * MARGIN);
        JPanel card = new Sheet();
        card.setName("Scene");
        card.getAccessibleContext().setAccessibleName(title);
        card.getAccessibleContext().setAccessibleDescription(text);
        JComponent heading = BrokenLines.within(inside, title, line -> centred(Widgets.title(line)));
        heading.setName("Scene title");
        card.add(heading, "wmin 0");
        card.add(BrokenLines.within(inside, text, line -> centred(Widgets.muted(line))), "wmin 0");
        // Opaque, so that a frame of its animation repaints nothing behind it.
        picture.setOpaque(true);
        picture.setName("Scene picture");
        card.add(Widgets.styled(picture, "background: " + Ink.CARD.style()), "growy, pushy");
        int across = across();
        int each = Math.min(Theme.scale(across == 1 ? 192 : 290), (inside - Theme.scale(GAP) * (across - 1)) / across);
        JPanel buttons =
                Controls.panel("insets 0, gap " + GAP + ", alignx center, wrap " + across, "[" + each + "px!, fill]");
        choices.forEach(choice -> buttons.add(Controls.button(choice, each), "wmin 0, hmin 40, growy"));
        card.add(buttons, "wmin 0, hmin pref");
        // A click on the card is not a click beside it.
        card.addMouseListener(new MouseAdapter() {});
        return card;
    }

    private static JLabel centred(JLabel label) {
        label.setHorizontalAlignment(SwingConstants.CENTER);
        return label;
    }

    private static final class Sheet extends JPanel {
        private static final int SHADOW = 6;
        private static final int ARC = 22;

        Sheet() {
            super(new MigLayout("insets 18 " + MARGIN + " 26 " + MARGIN + ", fill, wrap, gap " + GAP, "[grow, fill]"));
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
