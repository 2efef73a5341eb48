package koban.analysis.bots;

import java.util.List;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.MapDraft;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.dice.Dice;

/** Small playable maps with everything on them, thrown together with no thought for a bot's comfort. */
final class Wilds {
    private Wilds() {}

    static TileMap of(long seed) {
        Dice dice = new Dice(seed);
        Settings settings = Settings.named("Wilds")
                .with(Settings.ENERGY, dice.pick(List.of(3, 20, 90, 100_000_000)))
                .with(Settings.DANGER, dice.between(1, 7))
                .with(Settings.WEALTH, dice.between(1, 7))
                .with(Settings.FLOOR, dice.pick(List.of(1, 1, 999)))
                .with(Settings.HP, dice.pick(List.of(1, 100, 100, 9_999)))
                .with(Settings.EXCHANGE, dice.pick(List.of(0, 1, 10)))
                .with(Settings.SIGHT, dice.chance(50) ? null : dice.between(1, 4))
                .with(
                        Settings.WARMTH,
                        dice.pick(List.of(List.of(), List.of(0, 1, 2), List.of(2, 5, 9), List.of(1, 90, 4_096))));
        int width = dice.chance(20) ? dice.between(63, 70) : dice.between(2, 12);
        int height = dice.between(1, width > 12 ? 3 : 10);
        MapDraft draft = TileMap.blank(width, height, settings, Palette.DEFAULT).draft();
        for (int tile = 1; tile < width * height; tile++) {
            Pos at = new Pos(tile % width, tile / width);
            draft.terrain(at.x(), at.y(), dice.chance(50) ? Terrain.PATH : dice.pick(Terrain.BUILT_IN));
            if (dice.chance(20)) {
                draft.place(at, feature(dice));
            }
        }
        int hidden = dice.between(1, width * height - 1);
        return draft.terrain(hidden % width, hidden / width, Terrain.GRASS)
                .place(new Pos(hidden % width, hidden / width), new Feature.Treasure())
                .snapshot();
    }

    private static Feature feature(Dice dice) {
        return dice.pick(List.of(
                new Feature.Bonus(dice.below(30), dice.below(50), dice.chance(50)),
                new Feature.Penalty(dice.below(9), dice.below(50), dice.chance(30), dice.chance(50)),
                new Feature.Chest(dice.chance(30)),
                new Feature.Ruin(),
                new Feature.Sign("Here")));
    }

    /** The same, with keys, gates and portals, and half the time with mounds. */
    static TileMap withPassages(long seed) {
        TileMap map = of(seed);
        Dice dice = Dice.stream(seed, 1);
        List<Pos> open = IntStream.range(0, map.width() * map.height())
                .mapToObj(tile -> new Pos(tile % map.width(), tile / map.width()))
                .filter(at -> map.cost(at) != TileMap.BLOCKED)
                .toList();
        Feature goal = dice.chance(50) ? new Feature.Mound() : new Feature.Treasure();
        return map.edit(draft -> {
            for (int i = 0; i < open.size() / 4; i++) {
                KeyColor color = dice.pick(List.of(KeyColor.values()));
                draft.place(
                        dice.pick(open),
                        dice.pick(List.of(
                                new Feature.Key(color), new Feature.Gate(color), new Feature.Portal(dice.pick(open)))));
            }
            IntStream.range(0, 6).forEach(i -> draft.place(dice.pick(open), goal));
        });
    }
}
