package koban.analysis.fair;

import java.util.Map;
import koban.analysis.solver.Route;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/**
 * What is known of blind play on a map with mounds.
 *
 * @param fairEnergy null where there is none under {@code maxEnergy}, or it is not proven
 * @param enough the least start energy known to be fair; where that is above {@code maxEnergy}, the cap is taken to
 *     rise with it
 * @param proven whether it is proven that less is unfair; with no {@code enough}, that no energy is fair
 * @param spare the map's energy less {@code enough}, so negative for a shortfall
 * @param ways the blind plan's way to each mound, as the engine played it from {@code enough}
 * @param dearMound the mound whose way needs the most energy
 */
public record FairReport(
        Fairness fairness,
        @Nullable Integer fairEnergy,
        @Nullable Integer enough,
        boolean proven,
        @Nullable Integer spare,
        long reserve,
        @Nullable Obstacle obstacle,
        Map<Pos, Route> ways,
        @Nullable Pos dearMound) {}
