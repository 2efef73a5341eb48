package koban.content;

import java.util.List;
import java.util.Optional;

/** The built-in guardians. */
public final class Guardians {
    public static final Catalogue<Guardian> CATALOGUE =
            new Catalogue<>("guardian", Guardian.FIELDS, Guardian.ID, CatalogueFile.GUARDIANS);

    private Guardians() {}

    public static List<Guardian> all() {
        return CATALOGUE.all();
    }

    public static Optional<Guardian> withId(String id) {
        return CATALOGUE.withId(id);
    }
}
