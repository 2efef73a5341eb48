package koban.map;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of ground.
 *
 * @param symbol the code point that stands for it in a map's grid
 * @param cost the energy to enter it; always 1 where it is blocked, so that equal terrains compare equal
 * @param color {@code 0xrrggbb}, or null for the look's own colours
 * @param material what clues call it; empty to leave that to the look
 */
public record Terrain(
        String name,
        int symbol,
        int cost,
        boolean blocked,
        Look look,
        @Nullable Integer color,
        String material) {
    public static final Terrain PATH = builtIn(Look.PATH, '.', 1);
    public static final Terrain GRASS = builtIn(Look.GRASS, ',', 2);
    public static final Terrain SAND = builtIn(Look.SAND, ':', 3);
    public static final Terrain FOREST = builtIn(Look.FOREST, 'T', 5);
    public static final Terrain SWAMP = builtIn(Look.SWAMP, '%', 8);
    public static final Terrain HILLS = builtIn(Look.HILLS, '^', 12);
    public static final Terrain WATER = builtIn(Look.WATER, '~', 15);
    public static final Terrain WALL = new Terrain("wall", '#', 1, true, Look.WALL, null, "");
    public static final List<Terrain> BUILT_IN = List.of(PATH, GRASS, SAND, FOREST, SWAMP, HILLS, WATER, WALL);

    public Terrain {
        if (name.isBlank()) {
            throw new IllegalArgumentException("a terrain needs a name");
        }
        for (Look builtIn : Look.values()) {
            // A map file's reader takes these for the built-in terrain.
            if (!name.equals(builtIn.id())
                    && name.replace("_", "").replace("-", "").equalsIgnoreCase(builtIn.id())) {
                throw new IllegalArgumentException(name + " is too like the name of the built-in " + builtIn.id());
            }
        }
        if (!isSymbol(symbol)) {
            throw new IllegalArgumentException("the symbol of " + name + " must be one visible character");
        }
        if (color != null && (color < 0 || color > 0xffffff)) {
            throw new IllegalArgumentException("the color of " + name + " must be from #000000 to #ffffff");
        }
        cost = blocked ? 1 : cost;
        Limits.COST.require("the cost of " + name, cost);
    }

    /** Whether a code point is visible on its own, and so can stand for a terrain. */
    public static boolean isSymbol(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.SPACE_SEPARATOR,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR,
                    Character.NON_SPACING_MARK,
                    Character.ENCLOSING_MARK -> false;
            default -> true;
        };
    }

    private static Terrain builtIn(Look look, char symbol, int cost) {
        return new Terrain(look.id(), symbol, cost, false, look, null, "");
    }
}
