package koban.board.art;

import static koban.board.art.Hues.BARK;
import static koban.board.art.Hues.INK;
import static koban.board.art.Hues.PINE;
import static koban.board.art.Hues.RED;
import static koban.board.art.Hues.WOOD;

/** One tile of a plank bridge. */
record Deck(boolean eastToWest) implements Drawing {
    @Override
    public void draw(InkPen pen) {
        if (eastToWest) {
            pen.shadow("R0 80 100 19 0");
            pen.flat(BARK, "SR8 80 9 15 2");
        }
        pen.turned(50, 50, 1, eastToWest ? 0 : 90, p -> {
            p.patch(BARK, "R0 12 100 74 0");
            p.patch(PINE, "R1 12 18 74 2R41 12 18 74 2R81 12 18 74 2");
            p.patch(Hues.mix(PINE, WOOD, 0.3), "R21 12 18 74 2R61 12 18 74 2");
            p.patch(INK, "R0 7 100 10 0R0 81 100 10 0");
            p.patch(RED, "R0 9 100 6 0R0 83 100 6 0");
            p.solid(RED, "SR7 5 11 13 3R7 79 11 13 3");
        });
    }
}
