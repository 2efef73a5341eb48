package koban.cli.design;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.FairSolver;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Route;
import koban.analysis.solver.Solution;
import koban.analysis.solver.Solver;
import koban.cli.JsonObject;
import koban.cli.Subcommand;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.format.pack.MapChain;
import koban.format.pack.Pack;
import koban.map.Limits;
import koban.map.Settings;
import koban.map.TileMap;
import koban.prose.GameWords;
import koban.rules.Unplayable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Says whether a map can be won by moves alone, with how little energy, and whether it needs luck.")
final class SolveCommand extends Subcommand {
    private static final double LONGEST_BUDGET = 1e6;

    @Parameters(arity = "1..*", paramLabel = "MAP", description = "Map files or packs.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--energy",
            paramLabel = "N",
            description = "The start energy, in place of the map's. It raises a lower maxEnergy.")
    private @Nullable Integer energy;

    @Option(names = "--budget", paramLabel = "SECONDS", description = "The time for each map: 2 unless given.")
    private double seconds = Budget.USUAL_TIME.toSeconds();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "With mounds, the game whose treasure the route leads to: 1 unless given.")
    private long seed = 1;

    @Option(names = "--json", description = "Print one JSON object for each map.")
    private boolean json;

    @Override
    protected int run() {
        if (energy != null && !Limits.ENERGY.contains(energy)) {
            throw wrongCall("--energy must be from 1 to " + Limits.ENERGY.max() + ", not " + energy);
        }
        if (!(seconds > 0 && seconds <= LONGEST_BUDGET)) {
            throw wrongCall("--budget must be more than 0 seconds and at most " + (long) LONGEST_BUDGET);
        }
        int status = DONE;
        for (Path path : paths) {
            List<Problem> problems = solveAll(path);
            problems.forEach(err()::println);
            status = problems.isEmpty() ? status : BAD_INPUT;
        }
        return status;
    }

    /** Gives what kept a map from being read. */
    private List<Problem> solveAll(Path file) {
        try {
            if (!Pack.isNamedLikeOne(file.toString())) {
                solve(file.toString(), withEnergy(readMap(file)));
                return List.of();
            }
            Pack pack = Pack.open(file);
            MapChain.Break broken = pack.forEachMap((path, map) -> solve(pack.nameOf(path), withEnergy(warned(map))))
                    .broken();
            return broken == null ? List.of() : broken.problems();
        } catch (UnreadableMapException e) {
            return e.problems();
        }
    }

    private TileMap withEnergy(TileMap map) {
        Integer given = energy;
        return given == null ? map : map.with(Settings.ENERGY, given);
    }

    private void solve(String file, TileMap map) {
        long started = System.nanoTime();
        Budget budget = Budget.of(Duration.ofNanos(Math.round(seconds * 1e9)));
        Solver solver = new Solver(map, seed);
        // Each question may need all of the time, so the two verdicts come first.
        solver.decide(map.mounds().isEmpty() ? budget : budget.share(0.5));
        FairReport fair = FairSolver.solve(map, budget.share(0.8));
        Solution solution = solver.solve(budget);
        long millis = Duration.ofNanos(System.nanoTime() - started).toMillis();
        Route route = solution.route();
        if (json) {
            printJson(new JsonObject()
                    .put("file", file)
                    .put("verdict", solution.verdict())
                    .put("route", route == null ? null : route.moves())
                    .put("energyLeft", route == null ? null : route.energyLeft())
                    .put("best", solution.best())
                    .put("leastEnergy", solution.leastEnergy())
                    .put("fair", fair == null ? null : fair.fairness())
                    .put("fairEnergy", fair == null ? null : fair.fairEnergy())
                    .put("millis", millis));
            return;
        }
        out().println(file + ": " + verdict(solution, map.settings()));
        if (route != null) {
            String rank = solution.best() ? "the best there is" : "the best found";
            out().println("  Route" + (fair == null ? "" : " for seed " + seed) + ": " + route.moves());
            out().println("  Energy left: " + route.energyLeft() + ", " + rank);
        }
        out().println("  " + Unplayable.of(map).map(GameWords::unplayable).orElseGet(() -> least(solution, map)));
        if (fair != null && Unplayable.of(map).isEmpty()) {
            out().println("  " + fairness(fair) + fairEnergy(fair, map));
        }
    }

    private static String fairness(FairReport fair) {
        return switch (fair.fairness()) {
            case FAIR -> "Fair: a careful player cannot lose.";
            case UNFAIR -> "Needs luck.";
            case UNKNOWN ->
                fair.obstacle() == null
                        ? "Fair or not: unknown; a larger --budget may decide it."
                        : "Fair play cannot be proven; check says why.";
        };
    }

    private static String fairEnergy(FairReport fair, TileMap map) {
        Integer enough = fair.enough();
        if (enough == null) {
            return fair.proven() ? " No start energy is fair." : "";
        }
        return " Fair energy: " + figure(enough, fair.proven(), map);
    }

    private static String figure(int energy, boolean proven, TileMap map) {
        return energy
                + (proven ? "" : " or less")
                + (energy > map.settings().maxEnergy() ? ", if maxEnergy rises with it" : "");
    }

    private static String verdict(Solution solution, Settings settings) {
        String means =
                settings.energy() + " energy" + (settings.timer() == null ? "" : " in " + settings.timer() + " s");
        return switch (solution.verdict()) {
            case WINNABLE -> "winnable with " + means;
            case UNWINNABLE -> "unwinnable with " + means;
            case UNKNOWN -> "unknown; a larger --budget may decide it";
        };
    }

    private static String least(Solution solution, TileMap map) {
        Route leanest = solution.leanest();
        if (leanest == null) {
            String none =
                    map.settings().timer() == null ? "No start energy wins." : "No start energy wins within the timer.";
            return solution.leanestProven() ? none : "Least start energy: not found in time";
        }
        return "Least start energy: " + figure(leanest.startEnergy(), solution.leanestProven(), map);
    }
}
