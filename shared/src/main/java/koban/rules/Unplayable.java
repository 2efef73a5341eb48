package koban.rules;

import java.util.Optional;
import koban.map.TileMap;

/** The only things that keep a readable map from being played. */
public enum Unplayable {
    NO_TREASURE,
    START_BLOCKED,
    PORTAL_BLOCKED;

    public static Optional<Unplayable> of(TileMap map) {
        if (map.burials().isEmpty()) {
            return Optional.of(NO_TREASURE);
        }
        if (map.cost(map.start()) == TileMap.BLOCKED) {
            return Optional.of(START_BLOCKED);
        }
        return map.blockedPortals().isEmpty() ? Optional.empty() : Optional.of(PORTAL_BLOCKED);
    }
}
