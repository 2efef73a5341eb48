package koban.analysis.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import koban.analysis.fair.FairReport;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solution;
import koban.map.Placed;
import koban.map.TileMap;
import koban.rules.Unplayable;
import org.jspecify.annotations.Nullable;

/** Lists a map's problems, the gravest first. It reads every tile, so keep it off the event thread. */
public final class Findings {
    private Findings() {}

    /** The findings that need no solver. */
    public static List<Finding> of(TileMap map) {
        List<Placed> features = map.features();
        Access access = new Access(map);
        List<Finding> found = new ArrayList<>();
        new GoalChecks(map, access, found).run();
        new FeatureChecks(map, access, found).run(features);
        new PassageChecks(map, access, found).run(features);
        new ChestChecks(map, access, found).run(features);
        return sorted(found);
    }

    /**
     * Adds what the solvers say to the findings of {@link #of}. The budget is for learning why a map has no sure
     * route, and what a player can still reach there.
     */
    public static List<Finding> with(
            Solution solution, @Nullable FairReport fair, TileMap map, List<Finding> others, Budget budget) {
        List<Finding> found = new ArrayList<>(others);
        boolean explained = Unplayable.of(map).isPresent()
                || others.stream().anyMatch(finding -> finding.code() == FindingCode.NO_SURE_ROUTE);
        if (!explained) {
            Optional<Finding> luck = Optional.ofNullable(fair).flatMap(report -> FairCheck.run(map, report, budget));
            // What makes a map fair also gives it a sure route, and saves the designer a second fix.
            Optional<Finding.Fix> fairFix = luck.filter(finding -> finding.code() == FindingCode.NEEDS_LUCK)
                    .map(Finding::fix);
            RouteCheck.run(map, solution, budget)
                    .forEach(finding -> found.add(fairFix.map(finding::mendedBy).orElse(finding)));
            luck.ifPresent(found::add);
        }
        return sorted(found);
    }

    private static List<Finding> sorted(List<Finding> found) {
        found.sort(Comparator.comparing(Finding::severity).thenComparing(Finding::code));
        return List.copyOf(found);
    }
}
