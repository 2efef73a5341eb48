package koban.live.clues;

import koban.map.Pos;
import koban.map.TileMap;

/** One clue to a chest: its words, and the same meaning for a program. It tells no more than the words do. */
public final class Riddle {
    private final Clue clue;
    private final String text;

    Riddle(Clue clue, String text) {
        this.clue = clue;
        this.text = text;
    }

    public String text() {
        return text;
    }

    /** Whether the riddle would be true of a chest on the tile. */
    public boolean fits(TileMap map, Pos tile) {
        return clue.fits(map, tile);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Riddle riddle && clue.equals(riddle.clue) && text.equals(riddle.text);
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
