package koban.board.art;

import static koban.board.art.Hues.CREAM;
import static koban.board.art.Hues.INK;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/**
 * What lies along a {@link Coast}, on its low side. An edge takes its colour from whatever it is laid on, so the same
 * few serve every pair of terrains.
 */
record Edge(Kind kind, int corners, int variant) implements Drawing {
    enum Kind {
        /** All of the low side, as a stencil. */
        LOWLAND,
        /** Land beside land. */
        VERGE,
        /** Water beside land. */
        SHORE,
        /** One water beside another. */
        SHOAL
    }

    @Override
    public void draw(InkPen pen) {
        Shape land = Coast.of(corners, variant);
        if (kind == Kind.LOWLAND) {
            Path2D rest = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            rest.append(new Rectangle2D.Double(-50, -50, 200, 200), false);
            rest.append(land, false);
            pen.fill(INK, rest);
        } else if (kind == Kind.SHOAL) {
            pen.stroke(Hues.veil(CREAM, 0.14), 18, land);
            pen.erase(land);
            pen.stroke(Hues.veil(CREAM, 0.3), 2.4, land);
        } else {
            if (kind == Kind.SHORE) {
                shore(pen, land);
            } else {
                pen.fill(0x242b1a2a, Coast.lowered(land, 5));
            }
            pen.erase(land);
            pen.stroke(0x70322418, 2.4, land);
        }
    }

    private static void shore(InkPen pen, Shape land) {
        Shape bank = Coast.lowered(land, 9);
        pen.stroke(Hues.veil(CREAM, 0.2), 42, bank);
        Path2D both = new Path2D.Double(bank);
        both.append(land, false);
        pen.stroke(Hues.veil(CREAM, 0.75), 12, both);
        pen.stroke(0x5a4030, 2.4, bank);
        pen.fill(0x9c7650, bank);
    }
}
