package koban.stream.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import koban.live.HuntView;
import koban.live.Viewer;
import org.jspecify.annotations.Nullable;

/** Lights up the villagers who have just joined or won, or whose viewers have asked where they are. */
final class Spotlights {
    /** Each has its own colour, which its name shares, since several may shine at once. */
    private static final List<Color> HUES = List.of(
            new Color(0xffe14d), new Color(0x5ff2ff), new Color(0xff9d5c), new Color(0xa6ff63), new Color(0xffffff));

    private static final int MOST_GLOWING = 80;
    private static final double GROWTH = 1.75;
    private static final double RING = 0.62;

    private final StillBoard board;
    private final double tall;

    enum Cause {
        JOINED,
        ASKED,
        NEWS
    }

    /** The glow falls from 1 to 0. */
    record Lit(PlacedVillager figure, Cause cause, double glow) {}

    Spotlights(StillBoard board) {
        this.board = board;
        this.tall = board.figure(Crowd.TILES_TALL);
    }

    static Color hueOf(PlacedVillager figure) {
        return HUES.get(figure.look() % HUES.size());
    }

    /** The hero of the news comes first, then those who asked, then those who joined; and the latest first. */
    static List<Lit> among(List<PlacedVillager> figures, HuntView hunt, @Nullable Viewer hero) {
        List<Lit> lit = new ArrayList<>();
        for (PlacedVillager figure : figures) {
            double glow = hunt.glow(figure.villager());
            if (hero != null
                    && figure.villager().idHash() == hero.id().hashCode()
                    && figure.id().equals(hero.id())) {
                lit.add(new Lit(figure, Cause.NEWS, 1));
            } else if (glow > 0) {
                lit.add(new Lit(figure, figure.villager().beckoned() ? Cause.ASKED : Cause.JOINED, glow));
            }
        }
        lit.sort(Comparator.comparing(Lit::cause).thenComparingDouble(Lit::glow).reversed());
        return lit.subList(0, Math.min(lit.size(), MOST_GLOWING));
    }

    /** How tall a figure in a spotlight stands. */
    private double height() {
        return Math.rint(tall * GROWTH);
    }

    Rectangle ringOf(PlacedVillager figure) {
        return around(figure, height() * RING).getBounds();
    }

    /** A pool of light on the ground. */
    void paintGlow(Graphics2D g, Lit lit) {
        g.setColor(BoardColors.faded(hueOf(lit.figure), 0.7 * Math.min(1, 4 * lit.glow)));
        g.fill(around(lit.figure, tall * 0.8));
    }

    /** One that was asked for draws the eye by ripples too. */
    void paintRings(Graphics2D g, Lit lit, double seconds) {
        double strength = Math.min(1, 8 * lit.glow);
        ring(g, lit.figure, height() * RING, strength);
        if (lit.cause == Cause.ASKED) {
            double phase = seconds % 1;
            ring(g, lit.figure, height() * (RING + 2.2 * (1 - phase)), strength * Math.min(1, 2 * phase));
        }
    }

    /** Larger than the others. */
    void paintFigure(Graphics2D g, PlacedVillager figure, double seconds) {
        double hop = Math.abs(Math.sin(seconds * 6)) * 0.1;
        PlacedVillager.spriteOf(figure.villager().viewer())
                .paint(g, figure.x() - height() / 2, figure.y() - height() * (0.8 + hop), height());
    }

    private void ring(Graphics2D g, PlacedVillager figure, double radius, double strength) {
        float width = (float) (board.sizes.name() * board.unit / 4);
        g.setColor(BoardColors.faded(BoardColors.NIGHT, strength * 0.8));
        g.setStroke(new BasicStroke(width * 1.7f));
        g.draw(around(figure, radius));
        g.setColor(BoardColors.faded(hueOf(figure), strength));
        g.setStroke(new BasicStroke(width));
        g.draw(around(figure, radius));
    }

    private Ellipse2D around(PlacedVillager figure, double radius) {
        return new Ellipse2D.Double(figure.x() - radius, figure.y() - tall * 0.5 - radius, 2 * radius, 2 * radius);
    }
}
