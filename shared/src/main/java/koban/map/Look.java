package koban.map;

import java.util.Locale;

/** The art of a built-in terrain, which any terrain may borrow. */
public enum Look {
    PATH,
    GRASS,
    SAND,
    FOREST,
    SWAMP,
    HILLS,
    WATER,
    WALL;

    /** The name of the built-in terrain that has this look. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
