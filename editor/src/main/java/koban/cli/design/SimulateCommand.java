package koban.cli.design;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Cause;
import koban.analysis.bots.Simulation;
import koban.analysis.bots.SimulationReport;
import koban.cli.InputException;
import koban.cli.JsonObject;
import koban.cli.Subcommand;
import koban.content.Item;
import koban.format.UnreadableMapException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "simulate", description = "Lets bots play a map blind, and reports how they fare.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SimulateCommand extends Subcommand {
    private static final int DEADLIEST_IN_TEXT = 5;
    private static final int DEADLIEST_IN_JSON = 100;

    @Parameters(paramLabel = "MAP", description = "A map file, or a pack for its first map.")
    private Path file;

    @Option(names = "--bot", paramLabel = "NAME", description = "random, explorer (unless given), adventurer or sage.")
    private String bot = "explorer";

    @Option(names = "--runs", paramLabel = "N", description = "How many games: 1000 unless given.")
    private int runs = 1000;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same report: 1 unless given.")
    private long seed = 1;

    @Option(names = "--json", description = "Print the report as one JSON object.")
    private boolean json;

    @Override
    protected int run() throws InputException, UnreadableMapException {
        BotKind kind = Choices.of(BotKind.values(), bot)
                .orElseThrow(() -> wrongCall("--bot must be random, explorer, adventurer or sage, and not " + bot));
        if (runs < 1) {
            throw wrongCall("--runs must be at least 1");
        }
        SimulationReport report = Simulation.run(readPlayableMap(file), kind, runs, seed);
        if (json) {
            printJson(toJson(report));
        } else {
            print(report);
        }
        return DONE;
    }

    private JsonObject toJson(SimulationReport report) {
        JsonObject losses = new JsonObject();
        Arrays.stream(Cause.values()).forEach(cause -> losses.put(word(cause).replace(' ', '-'), report.losses(cause)));
        JsonObject items = new JsonObject();
        Arrays.stream(Item.Kind.values()).forEach(kind -> items.put(kind.id(), report.items(kind)));
        return new JsonObject()
                .put("bot", report.bot().id())
                .put("runs", report.runs())
                .put("wins", report.wins())
                .put("winRate", report.winRate())
                .put("winRateLow", report.winRateLow())
                .put("winRateHigh", report.winRateHigh())
                .put("seed", seed)
                .put("energyLeft", report.wins() == 0 ? null : report.energyLeft())
                .put("steps", report.steps())
                .put("losses", losses)
                .put(
                        "deaths",
                        report.deaths().stream()
                                .limit(DEADLIEST_IN_JSON)
                                .map(deaths ->
                                        new JsonObject().put("at", deaths.at()).put("count", deaths.count()))
                                .toList())
                .put("huntsStarted", report.huntsStarted())
                .put("huntsCompleted", report.huntsCompleted())
                .put("loot", new JsonObject().put("ryo", report.ryo()).put("items", items));
    }

    private void print(SimulationReport report) {
        out().printf(
                        Locale.ROOT,
                        "%s won %d of %d games: %.1f%% (95%% confidence: %.1f%% to %.1f%%)%n",
                        report.bot().id(),
                        report.wins(),
                        report.runs(),
                        100 * report.winRate(),
                        100 * report.winRateLow(),
                        100 * report.winRateHigh());
        out().printf(Locale.ROOT, "Steps:       %.1f a game%n", report.steps());
        if (report.wins() > 0) {
            out().printf(Locale.ROOT, "Energy left: %.1f after a win%n", report.energyLeft());
        }
        if (report.wins() < report.runs()) {
            out().printf(
                            Locale.ROOT,
                            "Lost by:     %s%n",
                            Arrays.stream(Cause.values())
                                    .filter(cause -> report.losses(cause) > 0)
                                    .map(cause -> word(cause) + " " + report.losses(cause))
                                    .collect(Collectors.joining(", ")));
            out().printf(
                            Locale.ROOT,
                            "Lost at:     %s%n",
                            report.deaths().stream()
                                    .limit(DEADLIEST_IN_TEXT)
                                    .map(deaths -> deaths.at() + " " + deaths.count())
                                    .collect(Collectors.joining(", ")));
        }
        out().printf(
                        Locale.ROOT,
                        "Hunts:       %d started, %d completed%n",
                        report.huntsStarted(),
                        report.huntsCompleted());
        out().printf(
                        Locale.ROOT,
                        "Loot:        %.0f ryo and %.1f items a game%n",
                        report.ryo(),
                        Arrays.stream(Item.Kind.values())
                                .mapToDouble(report::items)
                                .sum());
    }

    private static String word(Cause cause) {
        return cause.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
