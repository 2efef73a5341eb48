package koban.rules;

import java.util.Optional;
import koban.map.TileMap;

/** The only two things that keep a readable map from being played. */
public enum Unplayable {
    NO_TREASURE,
    START_BLOCKED;

    public static Optional<Unplayable> of(TileMap map) {
        if (map.treasure() == null) {
            return Optional.of(NO_TREASURE);
        }
        return map.cost(map.start()) == TileMap.BLOCKED ? Optional.of(START_BLOCKED) : Optional.empty();
    }
}
