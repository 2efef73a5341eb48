package koban.analysis.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import koban.content.Item;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationTest {
    private static final TileMap MIXED = TestMaps.draw("S.,C,,T..R..", ".#,,+,T.-,,,", ".L..C..,,%,X", "..~~,,,,C...")
            .with(Settings.ENERGY, 20);

    @ParameterizedTest
    @EnumSource(BotKind.class)
    void theReportIsTheSameOnAnyNumberOfThreads(BotKind kind) {
        List<Object> alone = everything(Simulation.run(MIXED, kind, 60, 9, 1));

        assertThat(everything(Simulation.run(MIXED, kind, 60, 9, 5))).isEqualTo(alone);
        assertThat(everything(Simulation.run(MIXED, kind, 60, 10, 1))).isNotEqualTo(alone);
    }

    @Test
    void countsWinsWithWilsonsInterval() {
        SimulationReport report = Simulation.run(TestMaps.draw("S3X"), BotKind.EXPLORER, 10, 1);

        assertThat(report.winRate()).isEqualTo(1);
        assertThat(report.winRateLow()).isCloseTo(0.7225, within(0.0001));
        assertThat(report.winRateHigh()).isEqualTo(1);
        assertThat(report.energyLeft()).isEqualTo(96);
        assertThat(report.steps()).isEqualTo(2);
        assertThat(report.visits(1, 0)).isEqualTo(10);
    }

    @Test
    void countsCausesAndPlacesOfDeath() {
        TileMap map = TestMaps.draw("S.99X").with(Settings.ENERGY, 10);

        SimulationReport report = Simulation.run(map, BotKind.EXPLORER, 10, 1);

        assertThat(report.losses(Cause.ENERGY)).isEqualTo(10);
        assertThat(report.deaths()).containsExactly(new SimulationReport.Deaths(new Pos(2, 0), 10));
        assertThat(report.winRateHigh()).isCloseTo(0.2775, within(0.0001));
        assertThat(report.visits(3, 0)).isZero();
    }

    @Test
    void aStepTakesHalfASecondOfTheTimer() {
        TileMap road = TestMaps.draw("S" + ".".repeat(9) + "X");

        assertThat(Simulation.run(road.with(Settings.TIMER, 4), BotKind.EXPLORER, 1, 1)
                        .losses(Cause.TIME))
                .isEqualTo(1);
        assertThat(Simulation.run(
                                road.withSettings(settings ->
                                        settings.with(Settings.TIMER, 5).with(Settings.WARMTH, List.of())),
                                BotKind.EXPLORER,
                                1,
                                1)
                        .wins())
                .isEqualTo(1);
    }

    @Test
    void countsHuntsAndLoot() {
        SimulationReport report = Simulation.run(TestMaps.draw("SC....CX"), BotKind.ADVENTURER, 10, 1);

        assertThat(report.huntsStarted()).isEqualTo(10);
        assertThat(report.huntsCompleted()).isEqualTo(10);
        assertThat(Arrays.stream(Item.Kind.values()).mapToDouble(report::items).sum())
                .isCloseTo(3, within(0.001));
        assertThat(report.ryo()).isBetween(160.0, 210.0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void anInterruptCancelsIt(int threads) {
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> Simulation.run(MIXED, BotKind.EXPLORER, Integer.MAX_VALUE, 1, threads))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    private static List<Object> everything(SimulationReport report) {
        return List.of(
                report.wins(),
                report.energyLeft(),
                report.steps(),
                report.deaths(),
                report.ryo(),
                report.huntsStarted(),
                report.huntsCompleted(),
                Arrays.stream(Cause.values()).map(report::losses).toList(),
                Arrays.stream(Item.Kind.values()).map(report::items).toList(),
                IntStream.range(0, 48)
                        .mapToObj(tile -> report.visits(tile % 12, tile / 12))
                        .toList());
    }
}
