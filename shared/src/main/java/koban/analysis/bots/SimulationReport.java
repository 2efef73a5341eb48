package koban.analysis.bots;

import java.util.Comparator;
import java.util.List;
import koban.content.Item;
import koban.geometry.Pos;

/** What came of a simulation. */
public record SimulationReport(BotKind bot, Tally tally) {
    /** Standard deviations for 95% confidence. */
    private static final double Z = 1.96;

    /** A tile, and how many games were lost on it. */
    public record Deaths(Pos at, int count) {}

    public int runs() {
        return tally.runs;
    }

    public int wins() {
        return tally.wins;
    }

    /** From 0 to 1. */
    public double winRate() {
        return perRun(tally.wins);
    }

    /** The lower end of the win rate's 95% confidence interval. */
    public double winRateLow() {
        return wins() == 0 ? 0 : wilson(-1);
    }

    /** The upper end of the win rate's 95% confidence interval. */
    public double winRateHigh() {
        return wins() == runs() ? 1 : wilson(1);
    }

    /** The mean over the games won; 0 if none was. */
    public double energyLeft() {
        return (double) tally.energyLeftInWins / Math.max(1, tally.wins);
    }

    /** The mean over all games. */
    public double steps() {
        return perRun(tally.steps);
    }

    public int losses(Cause cause) {
        return tally.causes[cause.ordinal()];
    }

    /** Every tile on which a game was lost, the deadliest first. */
    public List<Deaths> deaths() {
        return tally.deaths.entrySet().stream()
                .map(entry -> new Deaths(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(Deaths::count).reversed().thenComparing(Deaths::at))
                .toList();
    }

    /** In how many games the bot set foot on a tile; 0 off the map. */
    public int visits(int x, int y) {
        return tally.area.contains(x, y) ? tally.visits[y * tally.area.width() + x] : 0;
    }

    public int huntsStarted() {
        return tally.huntsStarted;
    }

    public int huntsCompleted() {
        return tally.huntsCompleted;
    }

    /** The mean ryo found in a game, whether it was then spent or not. */
    public double ryo() {
        return perRun(tally.ryo);
    }

    /** The mean number of items of a kind found in a game. */
    public double items(Item.Kind kind) {
        return perRun(tally.items[kind.ordinal()]);
    }

    private double perRun(long total) {
        return (double) total / tally.runs;
    }

    /** Wilson's interval, which stays honest near 0 and 1. */
    private double wilson(int side) {
        double rate = winRate();
        double pull = Z * Z / runs();
        double spread = Math.sqrt(pull * (rate * (1 - rate) + pull / 4));
        return (rate + pull / 2 + side * spread) / (1 + pull);
    }
}
