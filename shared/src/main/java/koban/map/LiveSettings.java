package koban.map;

import java.util.List;
import koban.fields.Range;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/**
 * How a map runs as a live hunt. Times are in seconds.
 *
 * @param bounds where chests may appear; null for the whole map
 * @param speed tiles a second on a tile of cost 1
 */
public record LiveSettings(
        Range chests,
        @Nullable Area bounds,
        int clueEvery,
        int timeLimit,
        int claimRadius,
        int beaconRange,
        int speed,
        String prefix,
        List<LootRow> loot) {
    public static final LiveSettings DEFAULT = new LiveSettings(
            new Range(3, 5),
            null,
            30,
            300,
            3,
            8,
            2,
            "!lw",
            List.of(
                    new LootRow("diamond", new Range(1, 3), 3),
                    new LootRow("emerald", new Range(2, 6), 6),
                    new LootRow("golden koban", new Range(1, 1), 1)));

    /** One row of the loot table. */
    public record LootRow(String item, Range count, int weight) {
        public LootRow {
            if (item.isBlank()) {
                throw new IllegalArgumentException("loot needs a name");
            }
            Limits.LOOT.require("a loot count", count.min());
            Limits.LOOT.require("a loot count", count.max());
            Limits.LOOT.require("a loot weight", weight);
        }
    }

    public LiveSettings {
        Limits.LIVE_CHESTS.require("chests", chests.min());
        Limits.LIVE_CHESTS.require("chests", chests.max());
        Limits.SECONDS.require("clueEvery", clueEvery);
        Limits.SECONDS.require("timeLimit", timeLimit);
        Limits.DISTANCE.require("claimRadius", claimRadius);
        Limits.DISTANCE.require("beaconRange", beaconRange);
        Limits.LIVE_SPEED.require("speed", speed);
        if (bounds != null && bounds.isEmpty()) {
            throw new IllegalArgumentException("bounds must hold at least one tile");
        }
        if (prefix.isEmpty() || prefix.chars().anyMatch(Character::isWhitespace)) {
            throw new IllegalArgumentException("prefix must be one word");
        }
        if (loot.isEmpty()) {
            throw new IllegalArgumentException("loot needs at least one item");
        }
        loot = List.copyOf(loot);
    }

    public LiveSettings withBounds(@Nullable Area area) {
        return new LiveSettings(chests, area, clueEvery, timeLimit, claimRadius, beaconRange, speed, prefix, loot);
    }
}
