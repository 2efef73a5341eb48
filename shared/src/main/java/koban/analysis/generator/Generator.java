package koban.analysis.generator;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import koban.analysis.findings.Findings;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solver;
import koban.analysis.solver.Verdict;
import koban.fields.Range;
import koban.geometry.Area;
import koban.map.Limits;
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

    private static final int LANDS = 40;
    private static final int HIDING_PLACES = 4;
    private static final int MOST_COOL = 45;
    private static final long SOLVER_STEPS = 200_000_000;

    private Generator() {}

    /**
     * Works on every core, for a fraction of a second on a small map and for over a minute on the largest.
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
            Landscape land = new Landscape(width, height, Dice.stream(seed, difficulty.ordinal(), attempt));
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
        furnishing.furnish(settings);
        TileMap map = land.toMap(climate, settings);
        for (int attempt = 0; attempt < HIDING_PLACES; attempt++) {
            Optional<TileMap> balanced = furnishing
                    .hideTreasure(map)
                    .filter(hidden -> Findings.of(hidden).isEmpty())
                    .flatMap(hidden -> Balancer.balance(hidden, difficulty, land.dice.nextLong()))
                    .filter(Generator::isProvenWinnable);
            if (balanced.isPresent()) {
                return balanced;
            }
        }
        return Optional.empty();
    }

    private static Settings settings(Area area, Climate climate, Difficulty difficulty, Dice dice) {
        int wanted = 2 * difficulty.ordinal() + dice.between(1, difficulty == Difficulty.HARD ? 3 : 2);
        // A longer hunt takes more chests than a small map has room for.
        int danger = Math.min(wanted, Math.max(2, area.width() * area.height() / 20));
        return Settings.named(climate.mapName(dice))
                .with(Settings.DESCRIPTION, climate.description)
                .with(Settings.DANGER, danger)
                .with(Settings.WEALTH, new Range(1, 7).clamp(danger + dice.between(-1, 1)))
                .with(Settings.WARMTH, warmth(area));
    }

    /** Warmth carries further on a larger map, so that the search stays a matter of deduction. */
    private static List<Integer> warmth(Area area) {
        int span = area.width() + area.height();
        int cool = span < 32 ? Math.max(3, span / 4) : Math.min(MOST_COOL, Math.max(9, span / 8));
        return List.of(Math.max(1, cool * 2 / 9), Math.max(2, cool * 5 / 9), cool);
    }

    private static boolean isProvenWinnable(TileMap map) {
        Verdict verdict = new Solver(map).decide(Budget.ofSteps(SOLVER_STEPS)).verdict();
        // An interrupted solver says that it does not know, which must not lead on to another map for this seed.
        Landscape.stopIfInterrupted();
        return verdict == Verdict.WINNABLE;
    }
}
