package koban.board.art;

import static koban.board.art.Hues.CREAM;

import java.awt.Shape;
import java.util.Map;

/** A cost in its tile's corner. In the floor's own tones a board full of them stays calm; an unusual one gets a tag. */
record CostMark(int cost, boolean unusual, int floor, int height) implements Drawing {
    @Override
    public void draw(InkPen pen) {
        if (cost <= 0) {
            new Picture("marks/blocked", Map.of("tint", digits(), "halo", halo())).draw(pen);
            return;
        }
        String text = Integer.toString(cost);
        double size = text.length() > 2 ? height - 3 : height;
        double x = (unusual ? 87 : 90) - Lettering.width(text, size) / 2;
        if (unusual) {
            Lettering.tag(pen, text, x, 79, size, CREAM);
        } else {
            Shape outline = Lettering.outline(text, x, 79, size);
            pen.stroke(halo(), 7, outline);
            pen.fill(digits(), outline);
        }
    }

    int digits() {
        return isOnLightGround() ? Hues.darker(floor, 0.9) : CREAM;
    }

    int halo() {
        return isOnLightGround() ? Hues.lighter(floor, 0.38) : Hues.darker(floor, 0.45);
    }

    private boolean isOnLightGround() {
        return Hues.isLight(Hues.lighter(floor, 0.2));
    }
}
