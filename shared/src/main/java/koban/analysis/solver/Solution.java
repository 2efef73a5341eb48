package koban.analysis.solver;

import org.jspecify.annotations.Nullable;

/**
 * What the solver knows of a map.
 *
 * @param route the winning route found that leaves the most energy; null unless the map is winnable
 * @param best whether it is proven that no route leaves more
 * @param leastEnergy the least start energy that wins under the map's {@code maxEnergy}; null where none does, or it is
 *     not proven
 * @param leanest the route found that wins from the lowest start energy, which may be more than the map gives; where
 *     that is above {@code maxEnergy}, the cap is taken to rise with it
 * @param leanestProven whether it is proven that nothing is leaner; with no {@code leanest}, that no energy wins
 */
public record Solution(
        Verdict verdict,
        @Nullable Route route,
        boolean best,
        @Nullable Integer leastEnergy,
        @Nullable Route leanest,
        boolean leanestProven) {}
