package koban.content;

import java.util.List;
import java.util.Optional;

/** The built-in guardians. */
public final class Guardians {
    private static final List<Guardian> ALL = CatalogueEntry.allIn("guardians.yaml")
            .map(entry -> new Guardian(
                    entry.id(),
                    entry.text("name"),
                    entry.number("hp"),
                    entry.number("damage"),
                    entry.constants("round", Guardian.Move.class),
                    entry.text("look")))
            .toList();

    private Guardians() {}

    public static List<Guardian> all() {
        return ALL;
    }

    public static Optional<Guardian> withId(String id) {
        return ALL.stream().filter(guardian -> guardian.id().equals(id)).findFirst();
    }
}
