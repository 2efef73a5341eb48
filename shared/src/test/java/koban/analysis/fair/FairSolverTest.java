package koban.analysis.fair;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import koban.analysis.solver.Budget;
import koban.analysis.solver.SeededMaps;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TileMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FairSolverTest {
    @ParameterizedTest
    @MethodSource("koban.analysis.fair.FairCases#names")
    void decidesACertifiedCaseOnBothSidesOfItsThreshold(String name) {
        TileMap map = FairCases.named(name);

        FairReport oneShort = solve(FairCases.oneShort(map));

        assertThat(new FairSolver(map).decide(Budget.ofSteps(1_000_000)).fairness())
                .isEqualTo(Fairness.FAIR);
        assertThat(oneShort.fairness()).isEqualTo(Fairness.UNFAIR);
        assertThat(oneShort.fairEnergy()).isEqualTo(map.settings().energy());
        assertThat(oneShort.spare()).isEqualTo(-1);
    }

    @Property(tries = 600, seed = "1", shrinking = ShrinkingMode.OFF)
    void agreesWithBruteForce(@ForAll long seed) {
        TileMap map = SeededMaps.mounded(seed);

        FairReport report = solve(map);

        assertThat(report.proven()).isTrue();
        assertThat(report.fairness())
                .isEqualTo(BruteMinimax.isFair(map, map.settings().energy()) ? Fairness.FAIR : Fairness.UNFAIR);
        Integer enough = report.enough();
        if (enough == null) {
            assertThat(BruteMinimax.isFair(map, 50)).isFalse();
        } else {
            assertThat(BruteMinimax.isFair(map, enough)).isTrue();
            assertThat(BruteMinimax.isFair(map, enough - 1)).isFalse();
            assertThat(report.fairEnergy()).isEqualTo(enough <= map.settings().maxEnergy() ? enough : null);
        }
    }

    @Test
    void withoutWarmthTheWrongMoundIsDugFirst() {
        FairReport report = solve(draw("o.S...o").with(Settings.WARMTH, List.of()));

        assertThat(report.fairEnergy()).isEqualTo(8);
        assertThat(report.dearMound()).isEqualTo(new Pos(6, 0));
        assertThat(report.ways().get(new Pos(6, 0))).hasToString("LLRRRRRR (8 to 0)");
        assertThat(report.ways().get(new Pos(0, 0))).hasToString("LL (8 to 6)");
    }

    @Test
    void hiddenPenaltiesCountWhereverTheyLieAndHiddenBonusesNever() {
        FairReport report = solve(draw("-S+o"));

        assertThat(report.reserve()).isEqualTo(5);
        assertThat(report.fairEnergy()).isEqualTo(7);
    }

    @Test
    void timerForcesTheShortWayThoughItIsDear() {
        TileMap map = draw("S9o", "...");

        assertThat(solve(map).fairEnergy()).isEqualTo(4);
        assertThat(solve(map.with(Settings.TIMER, 1)).fairEnergy()).isEqualTo(10);
    }

    @Test
    void sightAndAHiddenWayBackAreBeyondTheProof() {
        assertThat(solve(draw("S.o").with(Settings.SIGHT, 9)))
                .extracting(FairReport::fairness, FairReport::fairEnergy, FairReport::obstacle)
                .containsExactly(Fairness.UNKNOWN, null, Obstacle.SIGHT);
        assertThat(solve(draw("<S.o")))
                .extracting(FairReport::fairness, FairReport::fairEnergy, FairReport::obstacle)
                .containsExactly(Fairness.UNKNOWN, null, Obstacle.HIDDEN_WAY_BACK);
    }

    @Test
    void moreTilesInViewThanItCanTellApartStillGiveAPlanButNoProofOfLuck() {
        TileMap map = draw(Map.of('B', new Feature.Bonus(1, 0, false)), "S" + "B".repeat(70) + "o");

        assertThat(solve(map.with(Settings.ENERGY, 20)).fairness()).isEqualTo(Fairness.FAIR);
        assertThat(solve(map.with(Settings.ENERGY, 1)).fairness()).isEqualTo(Fairness.UNKNOWN);
    }

    @Test
    void wheneverTheBudgetEndsNothingUntrueIsSaid() {
        TileMap map = FairCases.named("mounds-20-12-1");
        for (long steps = 0; steps < 250_000; steps += 10_000) {
            FairReport enough = FairSolver.solve(map, Budget.ofSteps(steps));
            FairReport oneShort = FairSolver.solve(FairCases.oneShort(map), Budget.ofSteps(steps));

            assertThat(enough.fairness()).isNotEqualTo(Fairness.UNFAIR);
            assertThat(oneShort.fairness()).isNotEqualTo(Fairness.FAIR);
            assertThat(new Integer[] {enough.fairEnergy(), oneShort.fairEnergy()})
                    .isSubsetOf(null, map.settings().energy());
        }
        assertThat(FairSolver.solve(map, Budget.ofSteps(0)).fairness()).isEqualTo(Fairness.UNKNOWN);
    }

    @Test
    void asManyMoundsAsAMapMayHaveAreSolved() {
        assertThat(solve(FairCases.crowded(64, 1)).proven()).isTrue();
    }

    private static FairReport solve(TileMap map) {
        return FairSolver.solve(map, Budget.ofSteps(FairSolver.USUAL_STEPS));
    }
}
