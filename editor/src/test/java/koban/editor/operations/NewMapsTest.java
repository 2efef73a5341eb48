package koban.editor.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Simulation;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.FairSolver;
import koban.analysis.fair.Fairness;
import koban.analysis.findings.Findings;
import koban.analysis.solver.Budget;
import koban.map.Terrain;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewMapsTest {
    @ParameterizedTest
    @CsvSource({"2, 1", "1, 2", "3, 3", "5, 5", "40, 1", "20, 14", "300, 200"})
    void newMapIsFairAndHasNoProblems(int width, int height) {
        TileMap map = NewMaps.of("New", width, height, Terrain.FOREST);

        assertThat(proof(map).fairness()).isEqualTo(Fairness.FAIR);
        assertThat(Findings.of(map)).isEmpty();
    }

    @Test
    void sampleIsFairAndRewardsThinking() {
        TileMap sample = NewMaps.sample();

        assertThat(proof(sample).spare()).isEqualTo(4);
        assertThat(Findings.of(sample)).isEmpty();
        assertThat(Simulation.run(sample, BotKind.EXPLORER, 100, 1, 1).winRate())
                .isLessThan(0.9);
    }

    @Test
    void newMapBuriesItsLiveChests() {
        assertThat(NewMaps.usual().settings().live().buriedFor()).isPositive();
        assertThat(NewMaps.sample().settings().live())
                .isEqualTo(NewMaps.usual().settings().live());
    }

    private static FairReport proof(TileMap map) {
        return Objects.requireNonNull(FairSolver.solve(map, Budget.ofSteps(FairSolver.USUAL_STEPS)));
    }
}
