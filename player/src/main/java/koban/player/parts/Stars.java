package koban.player.parts;

import koban.board.art.Art;
import koban.player.effects.Tween;

/** Three stars, of which some are won. */
public final class Stars extends ScaledDrawing {
    private static final int MOST = 3;

    private final int size;
    private int won;
    private Tween arrival = Tween.DONE;

    public Stars(int size, int won) {
        super(MOST * size, size);
        this.size = size;
        show(won, Tween.DONE);
    }

    public void show(int stars, Tween oneByOne) {
        won = stars;
        arrival = oneByOne;
        describe(stars + " of " + MOST + " stars");
    }

    @Override
    protected void draw(ScenePen pen) {
        for (int star = 0; star < MOST; star++) {
            double grown = star < won ? Tween.popped(arrival.part(star * 0.3, star * 0.3 + 0.4)) : 0;
            ScenePen middle = pen.at((star + 0.5) * size, size / 2.0);
            middle.sprite(Art.NO_STAR, 0, 0, size * 0.92);
            if (grown > 0) {
                middle.scaled(grown, grown).sprite(Art.STAR, 0, 0, size * 0.92);
            }
        }
    }
}
