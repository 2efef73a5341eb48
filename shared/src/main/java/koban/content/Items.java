package koban.content;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The built-in items. */
public final class Items {
    private static final List<Item> ALL =
            CatalogueEntry.allIn("items.yaml").map(Items::item).toList();
    private static final Map<Item.Kind, List<Item>> BY_KIND =
            ALL.stream().collect(Collectors.groupingBy(Item::kind, Collectors.toUnmodifiableList()));

    private Items() {}

    public static List<Item> all() {
        return ALL;
    }

    public static List<Item> ofKind(Item.Kind kind) {
        return BY_KIND.getOrDefault(kind, List.of());
    }

    public static Optional<Item> withId(String id) {
        return ALL.stream().filter(item -> item.id().equals(id)).findFirst();
    }

    private static Item item(CatalogueEntry entry) {
        return new Item(
                entry.id(),
                entry.constants("kind", Item.Kind.class).get(0),
                entry.text("name"),
                entry.constants("effect", Effect.class).get(0),
                entry.number("amount"),
                entry.text("text").replace("{n}", entry.text("amount")));
    }
}
