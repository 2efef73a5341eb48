package koban.content;

import java.util.Locale;

/**
 * An entry of the catalogue.
 *
 * @param id stable, and what saved games hold
 * @param text what its card says
 */
public record Item(String id, Kind kind, String name, Effect effect, int amount, String text) {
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
