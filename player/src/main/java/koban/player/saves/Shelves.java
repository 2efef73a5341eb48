package koban.player.saves;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.player.levels.Shelf;
import org.jspecify.annotations.Nullable;

/**
 * The campaigns that the player has opened, as stored.
 *
 * @param shown the {@link Shelf#key} of the one that the library shows; null for the shipped campaign
 */
public record Shelves(List<Shelf> all, @Nullable String shown) {
    public static final Shelves NONE = new Shelves(List.of(), null);

    public Shelves {
        all = List.copyOf(all);
    }

    public Shelves showing(@Nullable Shelf shelf) {
        return new Shelves(all, shelf == null ? null : shelf.key());
    }

    /** Shows it too. It takes the place of an earlier edition. */
    public Shelves with(Shelf shelf) {
        Map<String, Shelf> byKey = new LinkedHashMap<>();
        all.forEach(old -> byKey.put(old.key(), old));
        byKey.put(shelf.key(), shelf);
        return new Shelves(List.copyOf(byKey.values()), shelf.key());
    }

    public Shelves without(Shelf shelf) {
        return new Shelves(
                all.stream().filter(old -> !old.key().equals(shelf.key())).toList(),
                shelf.key().equals(shown) ? null : shown);
    }
}
