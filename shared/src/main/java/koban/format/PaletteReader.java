package koban.format;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.map.Limits;
import koban.map.Look;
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
            Terrain terrain = terrain(name, named.get(name), terrains.get(name));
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
        return named.keys().isEmpty() ? Palette.DEFAULT : Palette.of(terrains.values());
    }

    private static @Nullable Terrain terrain(String name, TypedValue given, @Nullable Terrain builtIn) {
        TypedValue field = new TypedValue("the terrain " + Words.shortened(name), given.node(), given.report());
        int errorsBefore = field.report().errorCount();
        TypedMapping keys = TypedMapping.only(field, MapKeys.TERRAIN);
        if (name.isBlank()) {
            field.error("this terrain has no name; write one before its colon");
            return null;
        }
        if (builtIn == null && !keys.get("symbol").isGiven() && field.report().errorCount() == errorsBefore) {
            String near = Words.suggestion(name, MapKeys.LOOKS);
            field.error(field.name() + " needs a symbol for the grid, such as symbol: \"!\""
                    + (near.endsWith("?") ? "; or " + near : ""));
        }
        Terrain base = builtIn == null ? Terrain.PATH : builtIn;
        TypedValue cost = keys.get("cost");
        boolean blocked = keys.get("blocked").flag(base.blocked() && !cost.isGiven());
        if (blocked && cost.isGiven()) {
            cost.warning(field.name() + " is blocked, so its cost does not count; remove one of the two");
        }
        String look = keys.get("look").word(MapKeys.LOOKS);
        Look usualLook = builtIn == null && blocked ? Look.WALL : base.look();
        int ownCost = cost.whole(Limits.COST, base.cost());
        Integer color = color(keys.get("color"));
        String material = keys.get("material").text("");
        Integer symbol = symbol(keys.get("symbol"), builtIn);
        if (symbol == null) {
            return null;
        }
        Look chosenLook = look == null
                ? usualLook
                : Terrain.BUILT_IN.get(MapKeys.LOOKS.indexOf(look)).look();
        return new Terrain(name, symbol, ownCost, blocked, chosenLook, color, material);
    }

    private static @Nullable Integer symbol(TypedValue field, @Nullable Terrain builtIn) {
        if (!field.isGiven()) {
            return builtIn == null ? null : builtIn.symbol();
        }
        String text = field.filled("one visible character in quotes");
        if (text == null) {
            return null;
        }
        if (text.codePointCount(0, text.length()) != 1 || !Terrain.isSymbol(text.codePointAt(0))) {
            field.error("symbol must be one visible character, not " + Words.quoted(text)
                    + (text.chars().allMatch(c -> c > 127) ? "; an accent or an emoji can be made of several" : ""));
            return null;
        }
        return text.codePointAt(0);
    }

    private static @Nullable Integer color(TypedValue field) {
        String text = field.filled("a color such as \"#c0392b\"");
        if (text != null && !text.matches("#\\p{XDigit}{6}")) {
            field.error("color must be \"#rrggbb\" in quotes, such as \"#c0392b\", not " + Words.quoted(text));
            return null;
        }
        return text == null ? null : Integer.valueOf(text.substring(1), 16);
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
