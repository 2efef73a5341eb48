package koban.board.art;

import static koban.board.art.Hues.INK;
import static koban.board.art.Hues.LEAF;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/**
 * A block of masonry, with a face where the ground is open below it.
 *
 * @param joins the neighbours that are walls too, as a set of the bits in {@link Tiles}
 */
record Wall(int hue, int joins, int variant) implements Drawing {
    @Override
    public void draw(InkPen pen) {
        if (!joined(Tiles.SOUTH)) {
            pen.fill(0x402b1a2a, new RoundRectangle2D.Double(0, 90, 100, 21, 10, 10));
        }
        pen.within(new Rectangle2D.Double(0, 0, 100, 100), inner -> {
            new Picture("scenery/wall-top-" + (variant + 1), hue).draw(inner);
            if (!joined(Tiles.SOUTH)) {
                new Picture("scenery/wall-face", hue).draw(inner);
                if (variant == 1) {
                    new Picture("scenery/moss", Hues.mix(hue, LEAF, 0.6)).draw(inner);
                }
            }
            if (!joined(Tiles.NORTH)) {
                inner.stroke(Hues.lighter(hue, 0.5), 12, new Line2D.Double(-5, 0, 105, 0));
                inner.stroke(INK, 6, new Line2D.Double(-5, 0, 105, 0));
            }
            side(inner, 0, Tiles.WEST, Tiles.SOUTH_WEST);
            side(inner, 100, Tiles.EAST, Tiles.SOUTH_EAST);
        });
    }

    /** A side is outlined in full where it is open, and beside a neighbour's face. */
    private void side(InkPen pen, int x, int beside, int below) {
        if (!joined(beside) || (joined(Tiles.SOUTH) && !joined(below))) {
            pen.stroke(INK, 6, new Line2D.Double(x, joined(beside) ? 61 : -5, x, 105));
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
