package koban.format;

import java.util.List;
import java.util.stream.Stream;
import koban.map.TileMap;

/**
 * A map that was read from another tool's file.
 *
 * @param changes what was left out or guessed that changes how it plays or looks
 * @param asides what was left out that means nothing to Koban
 */
public record Imported(TileMap map, List<Problem> changes, List<Problem> asides) {
    public Imported {
        changes = List.copyOf(changes);
        asides = List.copyOf(asides);
    }

    public Imported(TileMap map, List<Problem> changes) {
        this(map, changes, List.of());
    }

    /** What matters most comes first. */
    public List<Problem> notes() {
        return Stream.concat(changes.stream(), asides.stream()).toList();
    }
}
