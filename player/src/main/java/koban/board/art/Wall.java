package koban.board.art;

import static koban.board.art.Hues.INK;
import static koban.board.art.Hues.LEAF;

import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/**
 * A block of masonry, with a face where the ground is open below it.
 *
 * @param joins the neighbours that are walls too, as a set of the bits in {@link Tiles}
 */
record Wall(int hue, int joins, int variant) implements Drawing {
    private static final int FACE = 58;
    private static final String[][] CAPS = {
        {"R4 4 52 24 5R40 62 56 34 5", "R60 4 36 24 5R4 32 34 26 5R4 62 32 34 5", "R42 32 54 26 5"},
        {"R4 4 34 28 5R56 36 40 22 5", "R42 4 54 28 5R4 62 54 34 5", "R4 36 48 22 5R62 62 34 34 5"},
        {"R4 30 58 28 5R50 62 46 34 5", "R4 4 42 22 5R66 30 30 28 5", "R50 4 46 22 5R4 62 42 34 5"}
    };

    @Override
    public void draw(InkPen pen) {
        boolean faced = !joined(Tiles.SOUTH);
        if (faced) {
            pen.shadow("R0 90 100 21 5");
        }
        pen.within(new Rectangle2D.Double(0, 0, 100, 100), inner -> {
            inner.patch(Hues.darker(hue, 0.2), "R-5 -5 110 110 0");
            String[] stones = CAPS[variant];
            inner.patch(Hues.lighter(hue, 0.22), stones[0]);
            inner.patch(Hues.lighter(hue, 0.1), stones[1]);
            inner.patch(hue, stones[2]);
            if (faced) {
                face(inner);
            }
            edges(inner);
        });
    }

    private void face(InkPen pen) {
        pen.patch(Hues.darker(hue, 0.62), "R-5 58 110 50 0");
        for (int x = -25; x < 100; x += 50) {
            pen.fill(Hues.darker(hue, 0.34), new RoundRectangle2D.Double(x + 2, FACE + 4, 46, 16, 6, 6));
            pen.fill(Hues.darker(hue, 0.44), new RoundRectangle2D.Double(x + 27, FACE + 23, 46, 15, 6, 6));
        }
        pen.line(Hues.lighter(hue, 0.5), 3, "M-5 55H105");
        pen.line(INK, 2.5, "M-5 59H105");
        pen.line(INK, 6, "M-5 100H105");
        if (variant == 1) {
            pen.patch(Hues.mix(hue, LEAF, 0.6), "O26 56 13 5O22 63 4 7O32 62 3 5");
        }
    }

    private void edges(InkPen pen) {
        if (!joined(Tiles.NORTH)) {
            pen.line(Hues.lighter(hue, 0.5), 12, "M-5 0H105");
            pen.line(INK, 6, "M-5 0H105");
        }
        if (!joined(Tiles.WEST)) {
            pen.line(INK, 6, "M0 -5V105");
        } else if (joined(Tiles.SOUTH) && !joined(Tiles.SOUTH_WEST)) {
            pen.line(INK, 6, "M0 61V105");
        }
        if (!joined(Tiles.EAST)) {
            pen.line(INK, 6, "M100 -5V105");
        } else if (joined(Tiles.SOUTH) && !joined(Tiles.SOUTH_EAST)) {
            pen.line(INK, 6, "M100 61V105");
        }
    }

    private boolean joined(int side) {
        return (joins & side) != 0;
    }

    @Override
    public int bleed() {
        return 12;
    }
}
