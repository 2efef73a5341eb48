package koban.analysis.generator;

import java.util.Optional;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Simulation;
import koban.map.Range;
import koban.map.Settings;
import koban.map.TileMap;

/** Finds the start energy at which the explorer's win rate lies well inside a difficulty's band. */
final class Balancer {
    private static final int ROUGH_RUNS = 48;
    private static final int CAREFUL_RUNS = 400;
    private static final int CAREFUL_TRIES = 4;

    /** In percent: some four standard errors of the careful runs, so that other seeds land in the band too. */
    private static final int MARGIN = 9;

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
        Balancer balancer = new Balancer(map, seed);
        return balancer.refine(balancer.roughEnergy((safe.min() + safe.max()) / 2), safe);
    }

    private int roughEnergy(int percent) {
        int tooLittle = 0;
        int enough = 2 * (map.width() + map.height());
        for (int doubling = 0; doubling < 6 && winPercent(enough, ROUGH_RUNS) < percent; doubling++) {
            tooLittle = enough;
            enough *= 2;
        }
        while (enough - tooLittle > 1 + enough / 50) {
            int middle = (tooLittle + enough) / 2;
            if (winPercent(middle, ROUGH_RUNS) < percent) {
                tooLittle = middle;
            } else {
                enough = middle;
            }
        }
        return enough;
    }

    private Optional<TileMap> refine(int guess, Range safe) {
        int energy = guess;
        int stride = 0;
        for (int tries = 0; tries < CAREFUL_TRIES && energy > 0; tries++) {
            int percent = winPercent(energy, CAREFUL_RUNS);
            if (safe.contains(percent)) {
                return Optional.of(withEnergy(energy));
            }
            int way = percent < safe.min() ? 1 : -1;
            stride = stride == 0 ? way * (1 + energy / 30) : stride * way > 0 ? stride : -stride / 2;
            if (stride == 0) {
                break;
            }
            energy += stride;
        }
        return Optional.empty();
    }

    private int winPercent(int energy, int runs) {
        return 100
                * Simulation.run(withEnergy(energy), BotKind.EXPLORER, runs, seed)
                        .wins()
                / runs;
    }

    private TileMap withEnergy(int energy) {
        return map.withSettings(settings -> settings.energy(energy).maxEnergy(Settings.defaultMaxEnergy(energy)));
    }
}
