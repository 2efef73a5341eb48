package koban.editor.balance;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.FairSolver;
import koban.analysis.fair.Fairness;
import koban.analysis.findings.Finding;
import koban.analysis.findings.FindingCode;
import koban.analysis.findings.Findings;
import koban.analysis.findings.NextCheck;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solution;
import koban.analysis.solver.Solver;
import koban.analysis.solver.Verdict;
import koban.board.pictures.PictureFindings;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * Appraises one map twice: at a glance, which settles most maps, and then in depth. Budgets are in steps, so that a busy
 * machine is slower to answer and never answers differently.
 */
final class Appraiser {
    private static final long GLANCE = 2_000_000;
    private static final long DEPTH = 40_000_000;
    private static final long STEPS_A_TILE = 8;

    private final TileMap map;
    private final Solver solver;
    private @Nullable FairSolver fairSolver;
    private @Nullable FairReport fair;
    private List<Finding> plainFindings = List.of();

    Appraiser(TileMap map) {
        this.map = map;
        solver = new Solver(map);
    }

    /** Enough to cross the whole map a few times, and then to search. */
    static Budget budget(TileMap map) {
        return Budget.ofSteps(DEPTH + 3 * STEPS_A_TILE * map.width() * map.height());
    }

    Appraisal glance() {
        fairSolver = map.mounds().isEmpty() ? null : new FairSolver(map);
        plainFindings = Stream.of(Findings.of(map), PictureFindings.of(map), NextCheck.of(map))
                .flatMap(List::stream)
                .toList();
        solver.decide(Budget.ofSteps(2 * GLANCE + STEPS_A_TILE * map.width() * map.height()));
        solver.findLeastEnergy(Budget.ofSteps(GLANCE));
        Solution solution = solver.findBestRoute(Budget.ofSteps(GLANCE));
        boolean complete = solution.leanestProven() && (solution.best() || solution.verdict() == Verdict.UNWINNABLE);
        findFairEnergy(Budget.ofSteps(2 * GLANCE));
        return appraisal(solution, complete && (fair == null || fair.proven()));
    }

    Appraisal inDepth() {
        solver.decide(budget(map));
        findFairEnergy(budget(map));
        Solution lean = solver.findLeastEnergy(budget(map));
        return appraisal(lean.verdict() == Verdict.WINNABLE ? solver.findBestRoute(budget(map)) : lean, true);
    }

    private void findFairEnergy(Budget budget) {
        if (fairSolver != null) {
            fairSolver.decide(budget);
            fair = fairSolver.findEnergy(budget);
        }
    }

    private Appraisal appraisal(Solution solution, boolean last) {
        FairReport known = last || (fair != null && fair.fairness() != Fairness.UNKNOWN) ? fair : null;
        List<Finding> findings = last || solution.verdict() != Verdict.UNKNOWN
                ? Findings.with(solution, known, map, plainFindings, budget(map))
                : plainFindings;
        // Without the solver, only walls can be known to leave no route.
        boolean walledIn = plainFindings.stream().anyMatch(finding -> finding.code() == FindingCode.NO_SURE_ROUTE);
        Map<Pos, RouteSketch> ways = new HashMap<>();
        if (fair != null) {
            fair.ways().forEach((mound, way) -> ways.put(mound, RouteSketch.ofBlindWay(map, way)));
        }
        RouteSketch sketch =
                fair == null || ways.isEmpty() ? RouteSketch.of(map, solution) : ways.get(fair.dearMound());
        return new Appraisal(map, solution, fair, findings, walledIn, sketch, ways, last);
    }
}
