package koban.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import koban.fields.Range;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureKind;
import koban.map.KeyColor;
import koban.map.LiveSettings;
import koban.map.Look;
import koban.map.Odds;
import koban.map.Palette;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;

/** Seeded edits of every kind, with the texts and symbols that file formats find hardest. */
public final class RandomMaps {
    private static final List<String> TEXTS = List.of(
            "",
            "No",
            "ON",
            "007",
            "1.10",
            "0x1F",
            "2026-01-02",
            "null",
            "~",
            "a: b",
            "Level #2",
            "- x",
            "[a, b]",
            "{",
            "it's",
            "\"",
            "\\",
            "*star",
            "&co",
            "!bang",
            "<<",
            "x-ray",
            " padded ",
            "\n",
            "two\nlines",
            "end\nbreak\n",
            "grid: |\n  ..\n",
            "cr\r\nlf",
            "tab\t",
            "\u0001\u0085\u2028\uFEFF",
            "<a href=\"x\">&amp;",
            "100%",
            "Café",
            "Пещера",
            "🌊",
            "what?",
            "one, two",
            "---",
            "the fountain");
    private static final int[] SYMBOLS = "!\"'-|>&*?@0Ax\\{[;=é森🌋".codePoints().toArray();

    private final Random random;

    public RandomMaps(long seed) {
        random = new Random(seed);
    }

    public TileMap map() {
        return edited(TileMap.blank(between(1, 9), between(1, 7), Settings.named(text()), Palette.DEFAULT), 40);
    }

    /** After up to so many edits. */
    public TileMap edited(TileMap map, int most) {
        TileMap edited = map;
        for (int left = between(1, most); left > 0; left--) {
            edited = editedOnce(edited);
        }
        return edited;
    }

    private TileMap editedOnce(TileMap map) {
        Pos at = new Pos(random.nextInt(map.width()), random.nextInt(map.height()));
        Terrain terrain = oneOf(map.palette().all());
        Placed placed = map.features().isEmpty() ? new Placed(at, feature(at)) : oneOf(map.features());
        return switch (random.nextInt(16)) {
            case 0 -> map.edit(draft -> draft.terrain(at.x(), at.y(), terrain));
            case 1 -> map.edit(draft -> draft.cost(at.x(), at.y(), oneOf(List.of(0, 0, 1, 42, 9_999))));
            case 2, 3 -> map.edit(draft -> draft.place(at, feature(at)));
            case 4 -> map.edit(draft -> draft.clear(placed.at()));
            case 5 -> map.edit(draft -> draft.clear(placed.at()).place(at, placed.feature()));
            case 6 -> map.edit(draft -> draft.place(placed.at(), feature(at)));
            case 7 -> map.edit(draft -> draft.start(at));
            case 8 -> map.reframed(new Area(between(-1, 1), between(-1, 1), between(1, 9), between(1, 7)), terrain);
            case 9 -> withTerrain(map, random.nextBoolean() ? terrain.name() : "t" + text());
            case 10 -> map.withPalette(map.palette().without(terrain.name()));
            case 11 -> map.with(Settings.LIVE, live(map, at));
            default -> map.withSettings(this::changed);
        };
    }

    private TileMap withTerrain(TileMap map, String name) {
        int symbol = SYMBOLS[random.nextInt(SYMBOLS.length)];
        if (map.palette().all().stream().anyMatch(terrain -> terrain.symbol() == symbol)) {
            return map;
        }
        return map.withPalette(map.palette()
                .with(new Terrain(
                        name,
                        symbol,
                        between(1, 3),
                        random.nextInt(3) == 0,
                        oneOf(List.of(Look.values())),
                        random.nextBoolean() ? null : random.nextInt(1 << between(1, 24)),
                        text())));
    }

    private Settings changed(Settings settings) {
        int trap = oneOf(List.of(30, 10));
        return switch (random.nextInt(11)) {
            case 0 -> settings.with(Settings.NAME, text());
            case 1 -> settings.with(Settings.AUTHOR, text());
            case 2 -> settings.with(Settings.DESCRIPTION, text());
            case 3 ->
                settings.with(Settings.DANGER, between(1, 2))
                        .with(Settings.WEALTH, between(1, 7))
                        .with(Settings.FLOOR, between(1, 2));
            case 4 -> settings.with(Settings.ENERGY, oneOf(List.of(10, 100, 150, 100_000_000)));
            case 5 -> settings.with(Settings.ENERGY, 30).with(Settings.MAX_ENERGY, oneOf(List.of(50, 100)));
            case 6 ->
                settings.with(Settings.HP, between(99, 100))
                        .with(Settings.CHAKRA, between(0, 1) * 60)
                        .with(Settings.EXCHANGE, between(0, 1) * 10);
            case 7 ->
                settings.with(Settings.TIMER, random.nextBoolean() ? null : 90)
                        .with(Settings.SIGHT, random.nextBoolean() ? null : 4);
            case 8 -> settings.with(Settings.WARMTH, oneOf(List.of(List.of(), List.of(2, 5, 9), List.of(0, 5, 20))));
            case 9 -> settings.with(Settings.ODDS, new Odds(trap, 40, 60 - trap, oneOf(List.of(25, 0)), 25));
            default ->
                settings.with(
                        Settings.NEXT,
                        random.nextBoolean() ? null : oneOf(List.of("02-cave.yaml", "null", "a b/c#.yml")));
        };
    }

    private LiveSettings live(TileMap map, Pos corner) {
        List<LiveSettings.LootRow> loot =
                new ArrayList<>(LiveSettings.DEFAULT.loot().subList(0, between(1, 3)));
        if (random.nextBoolean()) {
            loot.add(new LiveSettings.LootRow("a" + text(), new Range(1, between(1, 2)), between(1, 2)));
        }
        return new LiveSettings(
                new Range(3, between(3, 5)),
                random.nextBoolean() ? null : Area.spanning(map.start(), corner),
                between(29, 30),
                between(299, 300),
                between(2, 3),
                between(7, 8),
                between(1, 2),
                oneOf(List.of("!lw", "#go", "hunt")),
                loot,
                between(0, 1) * 80);
    }

    private Feature feature(Pos onTheMap) {
        return switch (oneOf(List.of(FeatureKind.values()))) {
            case TREASURE -> new Feature.Treasure();
            case BONUS -> new Feature.Bonus(between(0, 2) * 5, between(0, 1), random.nextBoolean());
            case PENALTY ->
                new Feature.Penalty(between(0, 2) * 5, between(0, 1), random.nextBoolean(), random.nextBoolean());
            case CHEST -> new Feature.Chest(random.nextBoolean());
            case RUIN -> new Feature.Ruin();
            case LANDMARK -> new Feature.Landmark(text(), text());
            case SIGN -> new Feature.Sign(text());
            case MOUND -> new Feature.Mound();
            case KEY -> new Feature.Key(oneOf(List.of(KeyColor.values())));
            case GATE -> new Feature.Gate(oneOf(List.of(KeyColor.values())));
            case PORTAL -> new Feature.Portal(new Pos(between(0, onTheMap.x()), between(0, onTheMap.y())));
        };
    }

    private String text() {
        return random.nextInt(4) == 0 ? oneOf(TEXTS) + oneOf(TEXTS) : oneOf(TEXTS);
    }

    /** Some characters of a text dropped, repeated or replaced by those that a format cares about. */
    public String mutated(String text) {
        StringBuilder mutated = new StringBuilder(text);
        for (int left = between(1, 4); left > 0 && mutated.length() > 0; left--) {
            int at = random.nextInt(mutated.length());
            int end = Math.min(mutated.length(), at + oneOf(List.of(0, 1, 1, 3, 30)));
            String signs = " \n\t\r:-#|>&*!?%,[]{}\"'\\<=/.09\0";
            mutated.replace(
                    at,
                    end,
                    switch (random.nextInt(5)) {
                        case 0 -> "";
                        case 1 -> mutated.substring(at, end).repeat(2);
                        case 2 -> oneOf(List.of("99999999999999999999", "-1", "1e308", text()));
                        default -> String.valueOf(signs.charAt(random.nextInt(signs.length())));
                    });
        }
        return mutated.toString();
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }
}
