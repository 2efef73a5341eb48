package koban.rules;

import java.util.List;
import koban.rules.items.Item;

/** What an avatar brings to a map from the one before it in a campaign. */
public record Loadout(List<Item> items, long ryo, int missingHp, int missingChakra) {
    public static final Loadout FRESH = new Loadout(List.of(), 0, 0, 0);

    public Loadout {
        items = List.copyOf(items);
    }
}
