package koban.content;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The built-in items. */
public final class Items {
    public static final Catalogue<Item> CATALOGUE = new Catalogue<>("item", Item.FIELDS, Item.ID, CatalogueFile.ITEMS);

    private static final Map<Item.Kind, List<Item>> BY_KIND =
            all().stream().collect(Collectors.groupingBy(Item::kind, Collectors.toUnmodifiableList()));

    private Items() {}

    public static List<Item> all() {
        return CATALOGUE.all();
    }

    public static List<Item> ofKind(Item.Kind kind) {
        return BY_KIND.getOrDefault(kind, List.of());
    }

    public static Optional<Item> withId(String id) {
        return CATALOGUE.withId(id);
    }
}
