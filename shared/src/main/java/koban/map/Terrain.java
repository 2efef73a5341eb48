package koban.map;

import java.util.List;
import koban.fields.ChoiceType;
import koban.fields.ColorType;
import koban.fields.Field;
import koban.fields.Fields;
import koban.fields.FlagType;
import koban.fields.PictureListType;
import koban.fields.Range;
import koban.fields.TextType;
import koban.fields.WholeType;
import org.jspecify.annotations.Nullable;

/**
 * A kind of ground.
 *
 * @param symbol the code point that stands for it in a map's grid
 * @param cost the energy to enter it; always 1 where it is blocked, so that equal terrains compare equal
 * @param color {@code 0xrrggbb}, or null for the look's own colours
 * @param image the pictures of which each tile takes one, or null for the art of its look
 * @param material what clues call it; empty to leave that to the look
 * @param key the number that chooses it in the editor, or null to leave that to the {@link Palette}
 */
public record Terrain(
        String name,
        int symbol,
        int cost,
        boolean blocked,
        Look look,
        @Nullable Integer color,
        String material,
        @Nullable List<String> image,
        @Nullable Integer key) {
    public static final Fields<Terrain> FIELDS = new Fields<>(Terrain.class);
    public static final Field<Terrain, String> NAME = FIELDS.add("name", TextType.LINE, "")
            .labelled("Name", "What the palette calls it.")
            .keyed("");
    public static final Field<Terrain, Integer> COST = FIELDS.add("cost", WholeType.of(Limits.COST), 1)
            .labelled("Cost", "The energy to enter it.")
            .onlyWhen(terrain -> !terrain.blocked())
            .usually(values -> baseOf(values.get(NAME)).cost())
            // A wall is opened by giving it a cost, so that cost is never implied.
            .impliedWhen(terrain -> !baseOf(terrain.name()).blocked()
                    && terrain.cost() == baseOf(terrain.name()).cost());
    public static final Field<Terrain, Boolean> BLOCKED = FIELDS.add("blocked", new FlagType(), false)
            .labelled("Blocked, like a wall", "Whether it cannot be entered.")
            .usually(values -> baseOf(values.get(NAME)).blocked() && !values.has(COST));
    public static final Field<Terrain, Look> LOOK = FIELDS.add(
                    "look", new ChoiceType<>(List.of(Look.values()), Look::id), Look.PATH)
            .labelled("Drawn as", "The built-in terrain whose art it has.")
            .usually(values -> !isBuiltIn(values.get(NAME)) && values.get(BLOCKED)
                    ? Look.WALL
                    : baseOf(values.get(NAME)).look());
    public static final Field<Terrain, Integer> COLOR = FIELDS.add("color", new ColorType(), null)
            .labelled("Colour", "\"#rrggbb\", in quotes.")
            .absentMeans("its own, or #c0392b");
    public static final Field<Terrain, List<String>> IMAGE = FIELDS.add("image", new PictureListType(), null)
            .labelled("Picture", "A PNG or JPEG file in place of its look, or a list of which each tile takes one.")
            .absentMeans("its look");
    public static final Field<Terrain, Integer> SYMBOL = FIELDS.add("symbol", new SymbolType(), (int) '.')
            .labelled("Symbol", "One visible character, in quotes, that no other terrain has.")
            .usually(values -> baseOf(values.get(NAME)).symbol())
            .impliedWhen(terrain -> isBuiltIn(terrain.name())
                    && terrain.symbol() == baseOf(terrain.name()).symbol());
    public static final Field<Terrain, String> MATERIAL =
            FIELDS.add("material", TextType.LINE, "").labelled("Material", "What clues call it.");

    public static final Field<Terrain, Integer> KEY = FIELDS.add(
                    "key", WholeType.of(new Range(1, Limits.TERRAINS.max())), null)
            .labelled(
                    "Number key", "The number to type in the editor to paint with it; the lowest free one by default.")
            .absentMeans("the next free");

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

    /** One that is drawn by its look. */
    public Terrain(
            String name, int symbol, int cost, boolean blocked, Look look, @Nullable Integer color, String material) {
        this(name, symbol, cost, blocked, look, color, material, null, null);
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

    public static boolean isBuiltIn(String name) {
        return baseOf(name).name.equals(name);
    }

    /** The terrain whose values are the defaults for one of this name. */
    private static Terrain baseOf(String name) {
        return BUILT_IN.stream()
                .filter(terrain -> terrain.name.equals(name))
                .findAny()
                .orElse(PATH);
    }

    private static Terrain builtIn(Look look, char symbol, int cost) {
        return new Terrain(look.id(), symbol, cost, false, look, null, "");
    }
}
