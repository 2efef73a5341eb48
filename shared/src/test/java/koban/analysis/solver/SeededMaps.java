package koban.analysis.solver;

import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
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
        TileMap map = small(seed);
        int seconds = map.start().stepsTo(map.treasure()) / 2 + 1 + Math.floorMod(seed >> 1, 3);
        return map.with(Settings.TIMER, seconds);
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
