package koban.analysis.findings;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.FairSolver;
import koban.analysis.fair.Fairness;
import koban.analysis.solver.Budget;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class MoundSpreadTest {
    private static final TileMap FIELD = draw(Collections.nCopies(10, ",".repeat(14))
                    .toArray(String[]::new))
            .edit(draft -> draft.place(new Pos(13, 9), new Feature.Treasure()));

    @Test
    void treasureBecomesMoundsInEveryQuarterWithExactlyTheFairEnergy() {
        TileMap spread = spread(FIELD.with(Settings.ENERGY, 5));
        List<Pos> mounds = spread.mounds();

        assertThat(spread.treasure()).isNull();
        assertThat(mounds).hasSize(6);
        assertThat(mounds.stream().map(at -> new Pos(at.x() / 7, at.y() / 5)).distinct())
                .hasSize(4);
        assertThat(mounds)
                .allSatisfy(at -> assertThat(mounds)
                        .filteredOn(other -> other.stepsTo(at) < 3)
                        .hasSize(1));
        assertThat(proof(spread).fairEnergy()).isEqualTo(spread.settings().energy());
    }

    @Test
    void energyNeverFallsAndATimerGrowsToFit() {
        TileMap spread = spread(FIELD.with(Settings.ENERGY, 500).with(Settings.TIMER, 1));

        assertThat(spread.settings().energy()).isEqualTo(500);
        assertThat(spread.settings().timer()).isGreaterThan(1);
        assertThat(proof(spread).fairness()).isEqualTo(Fairness.FAIR);
    }

    @Test
    void moundsKeepOffFeaturesWaterAndWhatIsWalledIn() {
        TileMap spread = spread(draw("S,,,,C,~~#,,,", ",,,,,,,~~#,,,", ",,,,+,X~~#,,,"));

        assertThat(spread.mounds())
                .hasSize(2)
                .allSatisfy(at -> assertThat(at.x()).isLessThan(7));
        assertThat(spread.features()).hasSize(4);
    }

    @Test
    void noMoundLiesPastPortalsBetweenWhichAPlayerWouldHaveToGuess() {
        TileMap spread = spread(draw(
                        Map.of('P', new Feature.Portal(new Pos(21, 0)), 'Q', new Feature.Portal(new Pos(43, 0))),
                        "P.S..............XQ#......................#......................")
                .with(Settings.WARMTH, List.of()));

        assertThat(spread.mounds())
                .isNotEmpty()
                .allSatisfy(at -> assertThat(at.x()).isLessThan(19));
        assertThat(proof(spread).fairness()).isEqualTo(Fairness.FAIR);
    }

    @Test
    void sightStaysAndTheEnergyIsFairWithoutIt() {
        TileMap spread = spread(FIELD.with(Settings.ENERGY, 5).with(Settings.SIGHT, 2));

        assertThat(spread.settings().sight()).isEqualTo(2);
        assertThat(proof(spread.with(Settings.SIGHT, null)).fairEnergy())
                .isEqualTo(spread.settings().energy());
    }

    @Test
    void mapWithNoRoomKeepsItsTreasure() {
        assertThat(spread(draw("SX#.."))).isEqualTo(draw("SX#.."));
    }

    private static TileMap spread(TileMap map) {
        return MoundSpread.of(map, MoundSpreadTest::budget);
    }

    private static FairReport proof(TileMap map) {
        return Objects.requireNonNull(FairSolver.solve(map, budget()));
    }

    private static Budget budget() {
        return Budget.ofSteps(FairSolver.USUAL_STEPS);
    }
}
