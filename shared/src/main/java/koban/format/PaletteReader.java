package koban.format;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import koban.fields.FieldInput;
import koban.fields.FieldValues;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.map.Limits;
import koban.map.Palette;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** Reads the {@code terrain} key. */
final class PaletteReader {
    private PaletteReader() {}

    /** Null where the symbols are in doubt, so that the grid cannot be judged. */
    static @Nullable Palette read(TypedValue field) {
        TypedMapping named = TypedMapping.of(field, MapKeys.LOOKS);
        Map<String, Terrain> terrains = new LinkedHashMap<>();
        for (Terrain builtIn : Terrain.BUILT_IN) {
            terrains.put(builtIn.name(), builtIn);
        }
        boolean sure = true;
        for (String name : named.keys()) {
            Terrain terrain = terrain(name, named.get(name));
            sure &= terrain != null;
            if (terrain != null) {
                terrains.put(name, terrain);
            }
        }
        if (terrains.size() > Limits.TERRAINS.max()) {
            field.error("there are more terrains than the limit of " + Numbers.grouped(Limits.TERRAINS.max()));
            return null;
        }
        if (!hasDistinctSymbols(terrains, named) || !sure) {
            return null;
        }
        Palette palette = named.keys().isEmpty() ? Palette.DEFAULT : Palette.of(terrains.values());
        for (Terrain terrain : palette.all()) {
            if (terrain.key() != null && terrain.key() != palette.keyOf(terrain)) {
                named.get(terrain.name())
                        .warning("another terrain has the key " + terrain.key() + " too, so "
                                + Words.shortened(terrain.name()) + " gets " + palette.keyOf(terrain));
            }
        }
        return palette;
    }

    private static @Nullable Terrain terrain(String name, TypedValue given) {
        TypedValue field = new TypedValue("the terrain " + Words.shortened(name), given.node(), given.report(), null);
        FieldValues<Terrain> values = Terrain.FIELDS.defaults().set(Terrain.NAME, name);
        FieldInput.Keys keys = values.read(field);
        if (name.isBlank()) {
            field.error("this terrain has no name; write one before its colon");
            return null;
        }
        boolean hasSymbol = keys.get(Terrain.SYMBOL.key()).isGiven();
        if (!hasSymbol && !Terrain.isBuiltIn(name) && values.isSound()) {
            String near = Words.suggestion(name, MapKeys.LOOKS);
            field.error(field.name() + " needs a symbol for the grid, such as symbol: \"!\""
                    + (near.endsWith("?") ? "; or " + near : ""));
        }
        if (values.get(Terrain.BLOCKED) && values.has(Terrain.COST)) {
            keys.get(Terrain.COST.key())
                    .warning(field.name() + " is blocked, so its cost does not count; remove one of the two");
        }
        return values.has(Terrain.SYMBOL) || (!hasSymbol && Terrain.isBuiltIn(name)) ? values.build(field) : null;
    }

    private static boolean hasDistinctSymbols(Map<String, Terrain> terrains, TypedMapping named) {
        Map<Integer, Terrain> bySymbol = new HashMap<>();
        for (Terrain terrain : terrains.values()) {
            Terrain other = bySymbol.putIfAbsent(terrain.symbol(), terrain);
            if (other != null) {
                TypedValue typed = named.get(named.get(terrain.name()).isGiven() ? terrain.name() : other.name());
                typed.error(Words.shortened(terrain.name()) + " and " + Words.shortened(other.name())
                        + " both have the symbol " + Words.quoted(Character.toString(terrain.symbol()))
                        + "; give one of them another");
            }
        }
        return bySymbol.size() == terrains.size();
    }
}
