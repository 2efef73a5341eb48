package koban.editor.balance;

import java.util.List;
import java.util.Map;
import koban.analysis.fair.FairReport;
import koban.analysis.findings.Finding;
import koban.analysis.findings.FindingCode;
import koban.analysis.solver.Route;
import koban.analysis.solver.Solution;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * What the solver and the checks say of a map.
 *
 * @param fair null on a map without mounds
 * @param walledIn whether no way at all leads to the treasure
 * @param sketch the route to draw, if there is any
 * @param ways the blind plan's way to each mound, where a plan is known
 * @param last whether the solver has done all that it will
 */
record Appraisal(
        TileMap map,
        Solution solution,
        @Nullable FairReport fair,
        List<Finding> findings,
        boolean walledIn,
        @Nullable RouteSketch sketch,
        Map<Pos, RouteSketch> ways,
        boolean last) {

    /** The lowest start energy known to win. */
    @Nullable
    Integer leastEnergy() {
        Route leanest = solution.leanest();
        return leanest == null ? null : leanest.startEnergy();
    }

    /** The lowest start energy known to be fair. */
    @Nullable
    Integer fairEnergy() {
        return fair == null ? null : fair.enough();
    }

    @Nullable
    Pos dearMound() {
        return fair == null ? null : fair.dearMound();
    }

    /** The finding whose fix makes the map fair, if it is not known to be. */
    @Nullable
    Finding mendableLuck() {
        return findings.stream()
                .filter(found ->
                        found.code() == FindingCode.NEEDS_LUCK || found.code() == FindingCode.FAIRNESS_UNDECIDED)
                .filter(found -> found.fix() != null)
                .findFirst()
                .orElse(null);
    }
}
