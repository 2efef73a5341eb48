package koban.editor.balance;

import java.util.List;
import koban.analysis.fair.FairReport;
import koban.analysis.findings.Finding;
import koban.analysis.solver.Route;
import koban.analysis.solver.Solution;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * What the solver and the checks say of a map.
 *
 * @param fair null on a map without mounds
 * @param walledIn whether no way at all leads to the treasure
 * @param sketch the route to draw, if there is any
 * @param last whether the solver has done all that it will
 */
record Appraisal(
        TileMap map,
        Solution solution,
        @Nullable FairReport fair,
        List<Finding> findings,
        boolean walledIn,
        @Nullable RouteSketch sketch,
        boolean last) {

    /** The lowest start energy known to win. */
    @Nullable
    Integer leastEnergy() {
        Route leanest = solution.leanest();
        return leanest == null ? null : leanest.startEnergy();
    }
}
