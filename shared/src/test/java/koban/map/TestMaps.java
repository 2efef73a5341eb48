package koban.map;

import java.util.Map;
import koban.geometry.Pos;

/** Maps for tests, drawn as text. */
public final class TestMaps {
    private static final Map<Character, Feature> FEATURES = Map.of(
            'X', new Feature.Treasure(),
            'o', new Feature.Mound(),
            'k', new Feature.Key(KeyColor.RED),
            'G', new Feature.Gate(KeyColor.RED),
            'C', new Feature.Chest(false),
            'L', new Feature.Chest(true),
            'R', new Feature.Ruin(),
            '+', new Feature.Bonus(5, 0, true),
            '-', new Feature.Penalty(5, 0, false, true),
            '<', new Feature.Penalty(0, 0, true, true));

    private TestMaps() {}

    /**
     * Terrain symbols as in a map file, and on path: S the start, X the treasure, o a mound, k a red key, G its gate, C a chest, L a locked chest, R a
     * ruin, + a bonus of 5, - a penalty of 5, {@code <} back to start, and a digit for that cost.
     */
    public static TileMap draw(String... rows) {
        return draw(Map.of(), rows);
    }

    /** As {@link #draw(String...)}, with more features, or other ones for the usual characters. */
    public static TileMap draw(Map<Character, Feature> legend, String... rows) {
        MapDraft draft = TileMap.blank(rows[0].length(), rows.length, Settings.named("Test"), Palette.DEFAULT)
                .draft();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char symbol = rows[y].charAt(x);
                Feature feature = legend.getOrDefault(symbol, FEATURES.get(symbol));
                if (feature != null) {
                    draft.place(new Pos(x, y), feature);
                } else if (symbol == 'S') {
                    draft.start(new Pos(x, y));
                } else if (Character.isDigit(symbol)) {
                    draft.cost(x, y, symbol - '0');
                } else {
                    draft.terrain(x, y, terrain(symbol));
                }
            }
        }
        return draft.snapshot();
    }

    private static Terrain terrain(char symbol) {
        return Terrain.BUILT_IN.stream()
                .filter(terrain -> terrain.symbol() == symbol)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no terrain or feature is drawn as " + symbol));
    }
}
