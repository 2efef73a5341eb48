package koban.editor.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.FairSolver;
import koban.analysis.fair.Fairness;
import koban.analysis.findings.Finding;
import koban.analysis.findings.FindingCode;
import koban.analysis.findings.Findings;
import koban.analysis.findings.NextCheck;
import koban.analysis.findings.Severity;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solution;
import koban.analysis.solver.Solver;
import koban.analysis.solver.Verdict;
import koban.board.pictures.PictureFindings;
import koban.format.Reading;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Checks one map: its text, its pictures, the map itself, and what the solvers say of it. It takes seconds. */
public final class MapCheck {
    private MapCheck() {}

    /** The predicate says whether a path that the map names is a file. */
    public static List<Located> of(Reading file, Predicate<String> isBeside) {
        List<Located> found = new ArrayList<>();
        Stream.concat(findings(file.map()).stream(), PictureFindings.of(file.map()).stream())
                .forEach(finding ->
                        found.add(new Located(finding, lineOf(finding, file).orElse(0), 0)));
        file.warnings().forEach(warning -> found.add(Located.of(FindingCode.DOUBTFUL_TEXT, Severity.WARNING, warning)));
        NextCheck.of(file.map(), isBeside)
                .forEach(finding ->
                        found.add(new Located(finding, file.lineOf("next").orElse(0), 0)));
        return found;
    }

    private static List<Finding> findings(TileMap map) {
        Budget budget = Budget.of(Budget.USUAL_TIME);
        Solver solver = new Solver(map);
        Solution solution = solver.decide(budget);
        if (solution.verdict() == Verdict.UNWINNABLE) {
            solution = solver.findLeastEnergy(budget);
        }
        return Findings.with(solution, fairness(map), map, Findings.of(map), Budget.of(Budget.USUAL_TIME));
    }

    private static @Nullable FairReport fairness(TileMap map) {
        if (map.mounds().isEmpty()) {
            return null;
        }
        Budget budget = Budget.of(Budget.USUAL_TIME);
        FairSolver solver = new FairSolver(map);
        FairReport report = solver.decide(budget.share(0.7));
        return report.fairness() == Fairness.FAIR ? report : solver.findEnergy(budget);
    }

    private static OptionalInt lineOf(Finding finding, Reading file) {
        Pos at = finding.at();
        OptionalInt feature = at == null ? OptionalInt.empty() : file.lineOf(at);
        boolean aboutTreasure = at != null && file.map().burials().contains(at);
        return switch (finding.code()) {
            case NO_TREASURE -> file.lineOf("features");
            case TIMER_TOO_SHORT -> file.lineOf("timer");
            case NEEDS_LUCK, FAIRNESS_UNDECIDED -> file.lineOf("energy");
            case BEYOND_PROOF -> at == null ? file.lineOf("sight") : feature;
            case START_BLOCKED -> file.lineOf("start");
            case NO_SURE_ROUTE, UNDECIDED -> aboutTreasure ? feature : file.lineOf("energy");
            case REVEAL_TOO_COSTLY -> file.lineOf("chakra").isPresent() ? file.lineOf("chakra") : feature;
            default -> feature;
        };
    }
}
