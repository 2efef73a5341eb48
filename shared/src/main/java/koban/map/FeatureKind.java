package koban.map;

import java.util.Locale;

/** The kinds of {@link Feature}. */
public enum FeatureKind {
    TREASURE,
    BONUS,
    PENALTY,
    CHEST,
    RUIN,
    LANDMARK,
    SIGN;

    /** The feature's {@code type} in a map file. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
