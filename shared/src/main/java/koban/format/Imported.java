package koban.format;

import java.util.List;
import koban.map.TileMap;

/**
 * A map that was read from another tool's file.
 *
 * @param notes what was left out or guessed
 */
public record Imported(TileMap map, List<Problem> notes) {
    public Imported {
        notes = List.copyOf(notes);
    }
}
