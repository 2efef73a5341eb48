package koban.content;

import java.util.Locale;
import koban.fields.Range;

/**
 * What a chest may hold. It is a plain value, complete without the catalogue.
 *
 * @param id stable, and what saved games hold
 * @param text what its card says
 */
public record Item(String id, Kind kind, String name, Effect effect, int amount, String text) {
    public static final Range AMOUNT = new Range(1, 9_999);

    public Item {
        AMOUNT.require("an item's amount", amount);
    }

    public enum Kind {
        COMPONENT,
        RARE_COMPONENT,
        SCROLL,
        ARTIFACT;

        /** The word for this kind in the catalogue and in JSON. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
