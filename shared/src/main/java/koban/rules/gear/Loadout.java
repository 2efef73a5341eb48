package koban.rules.gear;

import java.util.List;
import koban.content.Item;

/** What an avatar brings to a map from the one before it in a campaign. */
public record Loadout(List<Item> items, long ryo, int missingHp, int missingChakra) {
    public static final Loadout FRESH = new Loadout(List.of(), 0, 0, 0);

    public Loadout {
        if (ryo < 0 || missingHp < 0 || missingChakra < 0) {
            throw new IllegalArgumentException("a loadout's ryo, missing HP and missing chakra cannot be negative");
        }
        items = List.copyOf(items);
    }
}
