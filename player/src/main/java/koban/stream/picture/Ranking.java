package koban.stream.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.format.text.Numbers;
import koban.live.Standing;

/** Viewers in the order of their chests, as rows or on a podium. */
final class Ranking {
    static final int ROW = 25;

    private static final List<Color> MEDALS = List.of(BoardColors.GOLD, new Color(0xd5dae0), new Color(0xdd9c62));

    /** From the left. */
    private static final List<Integer> STEPS = List.of(1, 0, 2);

    private Ranking() {}

    /** As many as the area holds. */
    static void paintRows(Graphics2D g, List<Standing> standings, Rectangle2D area) {
        TextStyle name = TextStyle.bold(16, Ink.TEXT.color());
        TextStyle count = TextStyle.bold(16, Ink.GOLD.color());
        for (int i = 0; i < standings.size() && (i + 1) * ROW <= area.getHeight() + 1; i++) {
            Standing standing = standings.get(i);
            double x = area.getX();
            double y = area.getY() + i * ROW;
            g.setColor(i < MEDALS.size() ? MEDALS.get(i) : BoardColors.PARCHMENT);
            g.fill(new RoundRectangle2D.Double(x, y + 3, 19, 19, 19, 19));
            TextStyle.bold(14, BoardColors.INK).centred(g, String.valueOf(i + 1), x + 9.5, y + 12.5);
            PlacedVillager.spriteOf(standing.viewer()).paint(g, x + 19, y - 1, 26);
            String chests = Numbers.grouped(standing.chests());
            double room = area.getWidth() - 74 - count.width(chests);
            name.left(g, name.cut(standing.viewer().name(), room), x + 46, y + 18);
            count.right(g, chests, area.getMaxX() - 24, y + 18);
            Art.CHEST.paint(g, area.getMaxX() - 22, y, 23);
        }
    }

    /** The first three on their steps, with their rows below them or, in a low area, beside them. */
    static void paintPodium(Graphics2D g, List<Standing> standings, Rectangle2D area) {
        Rectangle2D steps = new Rectangle2D.Double();
        Rectangle2D rows = new Rectangle2D.Double();
        double rowsHeight = MEDALS.size() * ROW;
        if (area.getWidth() > 2 * area.getHeight()) {
            double half = area.getWidth() * 0.45;
            steps.setRect(area.getX(), area.getY(), half - 10, area.getHeight());
            rows.setRect(area.getX() + half, area.getCenterY() - rowsHeight / 2, area.getWidth() - half, rowsHeight);
        } else {
            steps.setRect(area.getX(), area.getY(), area.getWidth(), area.getHeight() - rowsHeight - 6);
            rows.setRect(area.getX(), area.getMaxY() - rowsHeight, area.getWidth(), rowsHeight);
        }
        paintSteps(g, standings, steps);
        paintRows(g, standings, rows);
    }

    private static void paintSteps(Graphics2D g, List<Standing> standings, Rectangle2D area) {
        double across = Math.min(area.getWidth() / 3, area.getHeight() * 0.6);
        g.setStroke(new BasicStroke(1.5f));
        for (int column = 0; column < STEPS.size(); column++) {
            int place = STEPS.get(column);
            double height = area.getHeight() * (0.38 - 0.09 * place);
            Rectangle2D step = new Rectangle2D.Double(
                    area.getCenterX() + (column - 1.5) * across, area.getMaxY() - height, across, height);
            g.setColor(MEDALS.get(place));
            g.fill(step);
            g.setColor(BoardColors.faded(Color.WHITE, 0.45));
            g.fill(new Rectangle2D.Double(step.getX(), step.getY(), across, 5));
            g.setColor(BoardColors.INK);
            g.draw(step);
            TextStyle.bold(height * 0.62, BoardColors.INK)
                    .centred(g, String.valueOf(place + 1), step.getCenterX(), step.getCenterY() + 2);
            if (place < standings.size()) {
                double tall = area.getHeight() * (place == 0 ? 0.62 : 0.48);
                PlacedVillager.spriteOf(standings.get(place).viewer())
                        .paint(g, step.getCenterX() - tall / 2, step.getY() - tall * 0.92, tall);
            }
        }
    }
}
