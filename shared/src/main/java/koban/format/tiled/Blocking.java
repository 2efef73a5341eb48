package koban.format.tiled;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a tile, a layer or an object says about walking on it, in the words that Tiled's users have settled on. */
enum Blocking {
    UNSAID,
    WALL,
    /** No wall itself, and no change to one beneath it. */
    HARMLESS,
    /** It opens a wall beneath it, as a door does. */
    OPENING;

    private static final String COLLISION = "collision";
    private static final Pattern DENIED =
            Pattern.compile("\\b(no|non|not|without|w o|ignored?|disabled?) ?(player )?collision"
                    + "|collisions? ?(less|free|off|none|no|false|disabled)\\b(?! \\d)");

    /** Takes the properties that speak of it. */
    static Blocking of(Properties properties, String type) {
        Boolean blocked = properties.flag("blocked");
        boolean wall = blocked != null && blocked;
        boolean harmless = false;
        for (String name : List.of("collides", COLLISION, "collidable", "solid", "walkable", "passable")) {
            Boolean flag = properties.flag(name);
            if (flag != null) {
                wall |= flag != (name.equals("walkable") || name.equals("passable"));
                harmless = true;
            }
        }
        if (wall || (blocked == null && isCollision(type))) {
            return WALL;
        }
        return blocked != null ? OPENING : harmless ? HARMLESS : UNSAID;
    }

    static boolean isCollision(String type) {
        return type.strip().equalsIgnoreCase(COLLISION);
    }

    static Blocking ofLayerNamed(String name) {
        if (!name.toLowerCase(Locale.ROOT).contains(COLLISION)) {
            return UNSAID;
        }
        String words = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\d]+", " ");
        return DENIED.matcher(words.toLowerCase(Locale.ROOT)).find() ? HARMLESS : WALL;
    }
}
