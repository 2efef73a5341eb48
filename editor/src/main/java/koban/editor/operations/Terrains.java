package koban.editor.operations;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import koban.editor.document.Region;
import koban.format.text.Words;
import koban.map.Look;
import koban.map.Palette;
import koban.map.Terrain;
import koban.map.TileMap;

/** Adds, changes and removes a map's terrains. */
public final class Terrains {
    private Terrains() {}

    public static Region tilesOf(TileMap map, Terrain terrain) {
        int index = map.palette().indexOf(terrain);
        return Region.where(map.area(), (x, y) -> map.terrainIndex(x, y) == index);
    }

    public static TileMap added(TileMap map, Terrain terrain) {
        requireFreeName(map.palette(), terrain);
        return map.withPalette(map.palette().with(terrain));
    }

    /** Puts one terrain in the place of another, on its tiles too. The name may differ. */
    public static TileMap changed(TileMap map, Terrain old, Terrain terrain) {
        if (old.name().equals(terrain.name())) {
            return map.withPalette(map.palette().with(terrain));
        }
        Palette others = map.palette().without(old.name());
        requireFreeName(others, terrain);
        Palette with = others.with(terrain);
        int key = map.palette().keyOf(old);
        boolean losesKey = terrain.key() == null && old.key() == null && with.keyOf(terrain) != key;
        TileMap renamed = map.withPalette(losesKey ? others.with(Terrain.KEY.with(terrain, key)) : with);
        return Selections.filled(renamed, tilesOf(map, old), new Paint.Ground(terrain));
    }

    /** The map with another map's terrain. A built-in one is replaced; an own one whose name means something else here gets a number. */
    public static TileMap adopting(TileMap map, Terrain terrain) {
        Palette palette = map.palette();
        Terrain tried = terrain;
        for (int number = 2; ; number++) {
            Terrain namesake = palette.named(tried.name()).orElse(null);
            if (namesake == null) {
                return map.withPalette(palette.with(withFreeSymbol(tried, palette)));
            }
            Terrain fitted = Terrain.KEY.with(Terrain.SYMBOL.with(tried, namesake.symbol()), namesake.key());
            if (Terrain.isBuiltIn(terrain.name()) || fitted.equals(namesake)) {
                return map.withPalette(palette.with(fitted));
            }
            tried = Terrain.NAME.with(terrain, terrain.name() + " " + number);
        }
    }

    /** A map's own terrain gives its tiles to another; a built-in one goes back to its defaults. */
    public static TileMap removed(TileMap map, Terrain terrain, Terrain heir) {
        Palette palette;
        try {
            palette = map.palette().without(terrain.name());
        } catch (IllegalArgumentException symbolTaken) {
            throw new EditRefused("It cannot be reset: then " + symbolTaken.getMessage() + ".");
        }
        TileMap kept = Terrain.isBuiltIn(terrain.name())
                ? map
                : Selections.filled(map, tilesOf(map, terrain), new Paint.Ground(heir));
        return kept.withPalette(palette);
    }

    /**
     * A terrain that is new to a palette, with its own symbol if that is free, or else with one from its name, or any
     * other. It takes no other terrain's key.
     */
    public static Terrain withFreeSymbol(Terrain terrain, Palette palette) {
        Set<Integer> taken = palette.all().stream().map(Terrain::symbol).collect(Collectors.toSet());
        IntStream wishes =
                IntStream.concat(IntStream.of(terrain.symbol()), terrain.name().codePoints());
        int symbol = IntStream.concat(wishes, IntStream.rangeClosed('a', Character.MAX_CODE_POINT))
                .filter(candidate -> Terrain.isSymbol(candidate) && !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
        return Terrain.SYMBOL.with(Terrain.KEY.with(terrain, null), symbol);
    }

    /** A plain new terrain, called as wished or with a number after that. */
    public static Terrain withFreeName(String wished, Palette palette) {
        String stem = wished.isBlank() ? "terrain" : wished.strip();
        Set<String> taken = palette.all().stream()
                .map(terrain -> Words.folded(terrain.name()))
                .collect(Collectors.toSet());
        String name = stem;
        for (int number = 2; taken.contains(Words.folded(name)); number++) {
            name = stem + " " + number;
        }
        return new Terrain(
                name,
                name.codePoints().filter(Terrain::isSymbol).findFirst().orElse('*'),
                1,
                false,
                Look.PATH,
                null,
                "");
    }

    private static void requireFreeName(Palette palette, Terrain terrain) {
        if (palette.all().stream().anyMatch(other -> other.name().equalsIgnoreCase(terrain.name()))) {
            throw new EditRefused("The map already has a terrain named " + terrain.name() + ".");
        }
    }
}
