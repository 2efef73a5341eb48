package koban.player.levels;

import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * A map to play.
 *
 * @param seed what every game on it starts from; null where each game draws its own
 */
public record Level(Origin origin, TileMap map, @Nullable Long seed) {
    public long seedForNewGame() {
        return seed == null ? ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE) : seed;
    }

    /** For a second go, which among mounds buries anew even on a level with a seed of its own. */
    public long seedInPlaceOf(long usual) {
        return map.mounds().isEmpty() ? usual : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    }

    /** Whether this is one of the shipped campaign's maps, whose files are numbered. */
    public boolean isInCampaign() {
        return origin.kind() == Origin.Kind.SHIPPED && origin.name().matches("\\d[^/]*");
    }

    /** Where the campaign goes on: in the same jar, pack or folder. */
    public Optional<Origin> next() {
        return Optional.ofNullable(map.settings().next())
                .filter(next -> !origin.madeOnDemand())
                .map(origin::beside);
    }
}
