package koban.editor.balance;

import java.util.Optional;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Simulation;
import koban.analysis.bots.SimulationReport;
import koban.fields.Range;
import koban.map.Limits;
import koban.map.Settings;
import koban.map.TileMap;

/**
 * A bot's games on a playable map. Every start energy gets the same seeds, so the status bar, the chart and auto-balance
 * agree, and the curve is smooth.
 */
record Trials(TileMap map, BotKind bot) {
    private static final long SEED = 1;

    /** A small map gets the games of {@code koban simulate}, with its seed, and so the same figures. */
    private static final Range GAMES = new Range(10, 1000);

    private static final int TILES_IN_ALL_GAMES = 1_500_000;

    /** One core is left to the brush. */
    private static final int THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

    /** A win rate and its confidence interval at one start energy. */
    record Rate(int energy, double rate, double low, double high) {}

    /** More energy than this is not what the bot lacks. */
    int mostEnergyWorthTrying(int least) {
        return Limits.ENERGY.clamp(Math.max(32L * least, 16L * (map.width() + map.height())));
    }

    SimulationReport play(int energy) {
        int games = GAMES.clamp(TILES_IN_ALL_GAMES / (map.width() * map.height()));
        return Simulation.run(map.with(Settings.ENERGY, energy), bot, games, SEED, THREADS);
    }

    Rate rateAt(int energy) {
        SimulationReport report = play(energy);
        return new Rate(energy, report.winRate(), report.winRateLow(), report.winRateHigh());
    }

    /** The start energy, from the least up, whose win rate comes nearest a target; empty if no energy comes near. */
    Optional<Rate> balance(double target, int least) {
        Rate below = rateAt(least);
        Rate above = below;
        while (above.rate < target && above.energy < mostEnergyWorthTrying(least)) {
            below = above;
            above = rateAt(Math.min(2 * above.energy, mostEnergyWorthTrying(least)));
        }
        while (above.rate >= target && below.energy + 1 < above.energy) {
            Rate middle = rateAt((below.energy + above.energy) / 2);
            if (middle.rate < target) {
                below = middle;
            } else {
                above = middle;
            }
        }
        if (above.high < target) {
            return Optional.empty();
        }
        return Optional.of(Math.abs(below.rate - target) <= Math.abs(above.rate - target) ? below : above);
    }
}
