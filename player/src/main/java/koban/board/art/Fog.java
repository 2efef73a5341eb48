package koban.board.art;

import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.PARCHMENT;
import static koban.board.art.Hues.WOOD;

import java.awt.Shape;

/** Blank parchment over the unseen ones of the four tiles around a corner. */
record Fog(int corners, int variant) implements Drawing {
    private static final int DOODLE = Hues.darker(PARCHMENT, 0.18);

    @Override
    public void draw(InkPen pen) {
        if (corners == Coast.ALL) {
            pen.patch(PARCHMENT, "R-5 -5 110 110 0");
            doodle(pen);
            return;
        }
        Shape sheet = Coast.of(corners, variant);
        pen.stroke(0x222b1a2a, 20, Coast.lowered(sheet, 3));
        pen.fill(PARCHMENT, sheet);
        pen.within(sheet, inner -> {
            inner.stroke(Hues.mix(PARCHMENT, WOOD, 0.12), 34, sheet);
            inner.stroke(Hues.mix(PARCHMENT, WOOD, 0.3), 14, sheet);
        });
        pen.stroke(BARK, 2.6, sheet);
    }

    private void doodle(InkPen pen) {
        if (variant == 0) {
            pen.line(DOODLE, 2.6, "M22 60H68Q80 60 80 51Q79 42 69 44Q66 31 53 34Q45 36 44 44Q33 40 32 51M36 69H60");
        } else if (variant == 1) {
            pen.line(DOODLE, 2.6, "M30 42H54M46 52H72");
        }
    }
}
