package koban.analysis.generator;

import java.util.Optional;
import java.util.OptionalInt;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Simulation;
import koban.fields.Range;
import koban.map.Settings;
import koban.map.TileMap;

/** Finds the start energy at which the explorer's win rate lies well inside a difficulty's band. */
final class Balancer {
    private static final int AMPLE = 50_000_000;
    private static final int FAIR_START = 20;
    private static final int ROUGH_RUNS = 100;
    private static final int CAREFUL_RUNS = 400;
    private static final int CAREFUL_TRIES = 6;

    /** In percent: some four standard errors of the careful runs, so that other seeds land in the band too. */
    private static final int MARGIN = 9;

    /** In tiles. On a larger map games are slow, and bonuses so slight a part of them that the estimate holds. */
    private static final int LARGE = 128 * 128;

    /** The tiles of a large map, times the games that are played on it. */
    private static final int EFFORT = 64_000_000;

    private static final Range LARGE_RUNS = new Range(48, CAREFUL_RUNS);

    private final TileMap map;
    private final long seed;

    private Balancer(TileMap map, long seed) {
        this.map = map;
        this.seed = seed;
    }

    /** Empty where the win rate leaps across the band, as it does when all bots go the same way. */
    static Optional<TileMap> balance(TileMap map, Difficulty difficulty, long seed) {
        Range band = difficulty.winPercent();
        Range safe = new Range(band.min() + MARGIN, band.max() == 100 ? 97 : band.max() - MARGIN);
        int aim = (safe.min() + safe.max()) / 2;
        int tiles = map.width() * map.height();
        Balancer balancer = new Balancer(map, seed);
        return tiles > LARGE
                ? balancer.estimate(aim, LARGE_RUNS.clamp(EFFORT / tiles), AMPLE)
                        .map(balancer::withEnergy)
                : balancer.estimate(aim, ROUGH_RUNS, AMPLE + spareRoom(map))
                        .flatMap(guess -> balancer.refine(guess, safe));
    }

    /** About how far below the cap the start energy will be, which decides whether early bonuses are worth fetching. */
    private static int spareRoom(TileMap map) {
        int likelyEnergy = 3 * (map.width() + map.height()) / 2;
        return Settings.defaultMaxEnergy(likelyEnergy) - likelyEnergy;
    }

    /** The energy that some percent of bots make do with, when they are given all that they could want. */
    private Optional<Integer> estimate(int percent, int runs, int cap) {
        TileMap ample = map.withSettings(
                settings -> settings.with(Settings.ENERGY, AMPLE).with(Settings.MAX_ENERGY, cap));
        OptionalInt left = Simulation.run(ample, BotKind.EXPLORER, runs, seed).energyLeftIn(percent);
        return left.isPresent() ? Optional.of(Math.max(1, AMPLE - left.getAsInt())) : Optional.empty();
    }

    /** Strides towards the band, faster while it lies the same way and slower once it has been passed. */
    private Optional<TileMap> refine(int guess, Range safe) {
        // With less, the first steps would have to be guessed right.
        int least = Math.min(FAIR_START, (map.width() + map.height()) / 2);
        int energy = Math.max(least, guess);
        int stride = 0;
        for (int tries = 0; tries < CAREFUL_TRIES && energy >= least; tries++) {
            int percent = winPercent(energy, safe);
            if (safe.contains(percent)) {
                return Optional.of(withEnergy(energy));
            }
            int way = percent < safe.min() ? 1 : -1;
            if (stride == 0) {
                stride = way * (1 + energy / 25);
            } else {
                stride = stride * way > 0 ? stride + stride / 2 + way : -stride / 2;
            }
            if (stride == 0) {
                break;
            }
            energy += stride;
        }
        return Optional.empty();
    }

    /** A few games are enough to show that an energy is far out. */
    private int winPercent(int energy, Range safe) {
        int rough = winPercent(energy, ROUGH_RUNS);
        return Math.abs(rough - safe.clamp(rough)) > MARGIN / 2 ? rough : winPercent(energy, CAREFUL_RUNS);
    }

    private int winPercent(int energy, int runs) {
        return 100
                * Simulation.run(withEnergy(energy), BotKind.EXPLORER, runs, seed)
                        .wins()
                / runs;
    }

    private TileMap withEnergy(int energy) {
        return map.withSettings(settings ->
                settings.with(Settings.ENERGY, energy).with(Settings.MAX_ENERGY, Settings.defaultMaxEnergy(energy)));
    }
}
