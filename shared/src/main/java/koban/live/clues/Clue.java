package koban.live.clues;

import koban.geometry.Pos;
import koban.map.TileMap;

/** One clue to a chest: its words, and the same meaning for a program. It tells no more than the words do. */
public final class Clue {
    private final Fact fact;
    private final String text;

    Clue(Fact fact, String text) {
        this.fact = fact;
        this.text = text;
    }

    public String text() {
        return text;
    }

    /** The same fact in the fewest words. */
    public String brief() {
        return Shorthand.of(fact);
    }

    /** Whether the clue would be true of a chest on the tile. */
    public boolean fits(TileMap map, Pos tile) {
        return fact.fits(map, tile);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Clue clue && fact.equals(clue.fact) && text.equals(clue.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
