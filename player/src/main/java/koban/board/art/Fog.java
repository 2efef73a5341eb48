package koban.board.art;

import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.PARCHMENT;
import static koban.board.art.Hues.WOOD;

import java.awt.Rectangle;
import java.awt.Shape;

/** Blank parchment over the unseen ones of the four tiles around a corner. */
record Fog(int corners, int variant) implements Drawing {
    @Override
    public void draw(InkPen pen) {
        if (corners == Coast.ALL) {
            pen.fill(PARCHMENT, new Rectangle(-5, -5, 110, 110));
            if (variant < 2) {
                new Picture(variant == 0 ? "scenery/fog-cloud" : "scenery/fog-mist").draw(pen);
            }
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
}
