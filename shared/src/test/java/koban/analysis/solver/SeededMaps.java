package koban.analysis.solver;

import java.util.List;
import java.util.stream.IntStream;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.MapDraft;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.dice.Dice;

/** Seeded maps for the solver's tests and benchmarks. */
public final class SeededMaps {
    private SeededMaps() {}

    /** Cramped, with a tight cap and features anywhere, the start and walls included. */
    static TileMap small(long seed) {
        Dice dice = new Dice(seed);
        int width = dice.between(2, 7);
        int height = dice.between(1, 5);
        int energy = dice.between(1, 20);
        Settings settings = Settings.named("Small")
                .with(Settings.ENERGY, energy)
                .with(Settings.MAX_ENERGY, energy + (dice.chance(60) ? dice.below(8) : dice.below(40)));
        MapDraft draft = TileMap.blank(width, height, settings, Palette.DEFAULT).draft();
        int walls = dice.below(35);
        int dearest = dice.between(1, 6);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                draft.cost(x, y, dice.between(1, dearest));
                draft.terrain(x, y, dice.chance(walls) ? Terrain.WALL : Terrain.PATH);
            }
        }
        for (int i = dice.below(10); i > 0; i--) {
            draft.place(anywhere(dice, width, height), oneTimeTile(dice, 12));
        }
        Pos start = anywhere(dice, width, height);
        Pos treasure = anywhere(dice, width, height);
        TileMap map = draft.start(start)
                .place(treasure, new Feature.Treasure())
                .terrain(start.x(), start.y(), Terrain.PATH)
                .terrain(treasure.x(), treasure.y(), Terrain.PATH)
                .snapshot();
        return dice.chance(50) ? map : withManyStops(map);
    }

    /** With a timer that leaves little room for detours, or none. */
    static TileMap timed(long seed) {
        TileMap map = seed % 3 == 0 ? gated(seed) : small(seed);
        int seconds = map.start().stepsTo(map.treasure()) / 2 + 1 + Math.floorMod(seed >> 1, 3);
        return map.with(Settings.TIMER, seconds);
    }

    /** With keys, gates and portals too. */
    static TileMap gated(long seed) {
        return withPassages(small(seed), Dice.stream(seed, 1));
    }

    /** With a few mounds for the treasure, and bonuses and penalties both hidden and in view. Some have a timer. */
    public static TileMap mounded(long seed) {
        Dice dice = Dice.stream(seed, 2);
        int width = dice.between(3, 6);
        int height = dice.between(2, 4);
        int energy = dice.between(5, 25);
        Settings settings = Settings.named("Mounded")
                .with(Settings.ENERGY, energy)
                .with(Settings.MAX_ENERGY, energy + dice.below(10))
                .with(Settings.WARMTH, dice.pick(List.of(List.of(), List.of(0, 1, 2), List.of(1, 2, 4))))
                .with(Settings.TIMER, dice.chance(25) ? dice.between(2, 7) : null);
        MapDraft draft = TileMap.blank(width, height, settings, Palette.DEFAULT).draft();
        for (int tile = 0; tile < width * height; tile++) {
            draft.terrain(
                    tile % width,
                    tile / width,
                    dice.chance(10)
                            ? Terrain.WALL
                            : dice.pick(List.of(Terrain.PATH, Terrain.PATH, Terrain.GRASS, Terrain.FOREST)));
        }
        for (int i = dice.below(6); i > 0; i--) {
            boolean hidden = dice.chance(35);
            draft.place(
                    anywhere(dice, width, height),
                    dice.chance(50)
                            ? new Feature.Bonus(dice.below(10), 0, hidden)
                            : new Feature.Penalty(dice.below(4), 0, !hidden && dice.chance(40), hidden));
        }
        Pos start = anywhere(dice, width, height);
        draft.start(start).terrain(start.x(), start.y(), Terrain.PATH);
        for (int i = dice.between(2, 6); i > 0; i--) {
            Pos at = anywhere(dice, width, height);
            draft.terrain(at.x(), at.y(), Terrain.PATH).place(at, new Feature.Mound());
        }
        return dice.chance(50) ? draft.snapshot() : withPassages(draft.snapshot(), dice);
    }

    private static TileMap withPassages(TileMap map, Dice dice) {
        List<Pos> open = IntStream.range(0, Math.min(map.width() * map.height(), map.width() * 5))
                .mapToObj(tile -> new Pos(tile % map.width(), tile / map.width()))
                .filter(at -> at.x() < 7 && map.cost(at) != TileMap.BLOCKED)
                .toList();
        return map.edit(draft -> {
            for (int i = dice.between(2, 8); i > 0; i--) {
                Pos at = dice.pick(open);
                KeyColor color = dice.chance(70) ? KeyColor.RED : KeyColor.GOLD;
                if (!map.burials().contains(at)) {
                    draft.place(
                            at,
                            dice.pick(List.of(
                                    new Feature.Key(color),
                                    new Feature.Gate(color),
                                    new Feature.Portal(dice.pick(open)))));
                }
            }
        });
    }

    /** The solver treats a map with many one-time tiles differently, even where they lie behind a wall. */
    private static TileMap withManyStops(TileMap map) {
        int far = 20;
        return map.reframed(new Area(0, 0, far, map.height() + 2), Terrain.WALL).edit(draft -> {
            for (int x = 0; x < far; x++) {
                Pos at = new Pos(x, map.height() + 1);
                draft.terrain(at.x(), at.y(), Terrain.PATH).place(at, new Feature.Bonus(9, 0, true));
            }
        });
    }

    /** Rough ground with a tenth of it wall, from the top left corner to the bottom right. */
    public static TileMap large(int side, int oneTimeTiles, int largestAmount, int energy, long seed) {
        Dice dice = new Dice(seed);
        Settings settings =
                Settings.named("Large").with(Settings.ENERGY, energy).with(Settings.MAX_ENERGY, 100_000_000);
        MapDraft draft = TileMap.blank(side, side, settings, Palette.DEFAULT).draft();
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                boolean corner = x + y < 8 || x + y > 2 * side - 10;
                draft.cost(x, y, Terrain.BUILT_IN.get(dice.below(7)).cost());
                draft.terrain(x, y, dice.chance(10) && !corner ? Terrain.WALL : Terrain.PATH);
            }
        }
        for (int i = 0; i < oneTimeTiles; i++) {
            Pos at = anywhere(dice, side, side);
            draft.terrain(at.x(), at.y(), Terrain.PATH).place(at, oneTimeTile(dice, largestAmount));
        }
        return draft.place(new Pos(side - 1, side - 1), new Feature.Treasure()).snapshot();
    }

    private static Feature oneTimeTile(Dice dice, int largestAmount) {
        return dice.chance(55)
                ? new Feature.Bonus(dice.between(0, largestAmount), 0, true)
                : new Feature.Penalty(dice.between(0, largestAmount / 2), 0, dice.chance(35), true);
    }

    private static Pos anywhere(Dice dice, int width, int height) {
        return new Pos(dice.below(width), dice.below(height));
    }
}
