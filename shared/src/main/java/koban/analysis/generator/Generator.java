package koban.analysis.generator;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import koban.analysis.findings.Findings;
import koban.fields.Range;
import koban.geometry.Area;
import koban.map.Limits;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.dice.Dice;

/**
 * Makes a map from a size, a difficulty and a seed. Daily maps and shared codes rely on these giving the same map
 * everywhere, so nothing here may depend on the clock, on hash order, or on arithmetic that differs between machines.
 */
public final class Generator {
    /** The widths and heights that can be generated. */
    public static final Range SIDE = new Range(5, Limits.SIDE.max());

    /** Shared codes name it. It rises with every release in which a seed gives another map. */
    public static final int VERSION = 2;

    private static final int LANDS = 60;

    /** In tiles. Up to here the fair energy can be found many times over. */
    private static final int SEARCHED_UP_TO = 40 * 40;

    private Generator() {}

    /**
     * A fair map with mounds. It takes a moment for a small one and about a minute for the largest.
     *
     * @throws IllegalArgumentException with a message for the user, for a side outside {@link #SIDE}
     * @throws CancellationException if the calling thread is interrupted
     */
    public static TileMap generate(int width, int height, Difficulty difficulty, long seed) {
        if (!SIDE.contains(width) || !SIDE.contains(height)) {
            throw new IllegalArgumentException("a generated map is from " + SIDE.min() + " to " + SIDE.max()
                    + " tiles a side, so it cannot be " + width + "x" + height);
        }
        Dice dice = Dice.stream(seed, difficulty.ordinal());
        Climate climate = Climate.pick(dice);
        Settings settings = settings(new Area(0, 0, width, height), climate, difficulty, dice);
        for (int attempt = 0; attempt < LANDS; attempt++) {
            Landscape land =
                    new Landscape(width, height, climate, settings, Dice.stream(seed, difficulty.ordinal(), attempt));
            Optional<TileMap> map = lay(land, climate, settings, difficulty);
            if (map.isPresent()) {
                return map.get();
            }
        }
        throw new IllegalArgumentException("the seed " + seed + " gives no " + difficulty.id() + " map of " + width
                + "x" + height + "; try another seed or a larger size");
    }

    private static Optional<TileMap> lay(Landscape land, Climate climate, Settings settings, Difficulty difficulty) {
        Regions.paint(land);
        Waters.paint(land);
        Settlement settlement = new Settlement(land, climate);
        Roads.connect(land, settlement.found());
        Waters.addFords(land);
        Furnishing furnishing = new Furnishing(land, difficulty);
        furnishing.furnish();
        MoundSites mounds = new MoundSites(land, difficulty);
        if (!mounds.raise()) {
            return Optional.empty();
        }
        Optional<FairLayout> fair;
        if (land.tiles.size() <= SEARCHED_UP_TO) {
            furnishing.placeSupplies();
            fair = new Balancer(land, difficulty, mounds).balance();
        } else {
            fair = new Expedition(land, difficulty).balance();
        }
        // No blind plan and no explorer heeds a chest, so chests can come last.
        fair.ifPresent(layout -> ChestPlan.place(land, settings, layout.ways()));
        return fair.map(layout -> land.toMap(layout.energy()))
                .filter(map -> Findings.of(map).isEmpty());
    }

    private static Settings settings(Area area, Climate climate, Difficulty difficulty, Dice dice) {
        int wanted = 2 * difficulty.ordinal() + dice.between(1, difficulty == Difficulty.HARD ? 3 : 2);
        // A longer hunt takes more chests than a small map has room for.
        int danger = Math.min(wanted, Math.max(2, area.width() * area.height() / 20));
        return ChestPlan.tune(Settings.named(climate.mapName(dice))
                .with(Settings.DESCRIPTION, climate.description)
                .with(Settings.DANGER, danger)
                .with(Settings.WEALTH, new Range(1, 7).clamp(danger + dice.between(-1, 1)))
                .with(Settings.LIVE, LiveSettings.FOR_NEW_MAPS)
                .with(Settings.WARMTH, warmth(area)));
    }

    /** Warmth carries further on a larger map, so that the search stays a matter of deduction. */
    private static List<Integer> warmth(Area area) {
        int cool = Math.max(3, (area.width() + area.height()) / 4);
        return List.of(Math.max(1, cool * 2 / 9), Math.max(2, cool * 5 / 9), cool);
    }
}
