package koban.analysis.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Simulation;
import koban.analysis.fair.FairSolver;
import koban.analysis.fair.Fairness;
import koban.analysis.findings.Findings;
import koban.analysis.solver.Budget;
import koban.fields.Range;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.map.Feature;
import koban.map.Look;
import koban.map.Palette;
import koban.map.Placed;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratorTest {
    /** A failure here means that every daily map and shared code has changed, so a release must raise the version. */
    @ParameterizedTest
    @CsvSource({
        "20, 14, NORMAL, 1, Heron Vale 424b5883",
        "12, 18, EASY, -7, Silent Heights fbeb14b7",
        "32, 24, HARD, 20261225, Jackal Flats fcbc096d",
        "50, 40, NORMAL, 4, Crane Pass 716f8181"
    })
    void aSeedAlwaysGivesTheSameMap(int width, int height, Difficulty difficulty, long seed, String pin) {
        TileMap map = Generator.generate(width, height, difficulty, seed);
        CRC32 sum = new CRC32();
        sum.update(MapYaml.write(map).getBytes(UTF_8));

        assertThat(map.settings().name() + " " + Long.toHexString(sum.getValue()))
                .isEqualTo(pin);
    }

    @ParameterizedTest
    @CsvSource({
        "5, 5, EASY",
        "5, 5, HARD",
        "9, 7, EASY",
        "6, 15, NORMAL",
        "60, 5, HARD",
        "12, 9, EASY",
        "12, 9, NORMAL",
        "30, 20, NORMAL",
        "41, 41, HARD",
        "5, 330, EASY"
    })
    void aMapIsSoundFairAndAsHardAsWasAsked(int width, int height, Difficulty difficulty)
            throws UnreadableMapException {
        TileMap map = Generator.generate(width, height, difficulty, width + 100L * height);

        assertThat(List.of(map.width(), map.height())).containsExactly(width, height);
        assertSoundFairAndAsHardAs(difficulty, map);
    }

    private static void assertSoundFairAndAsHardAs(Difficulty difficulty, TileMap map) throws UnreadableMapException {
        Range band = difficulty.winPercent();

        assertThat(Findings.of(map)).isEmpty();
        assertThat(new FairSolver(map)
                        .decide(Budget.ofSteps(FairSolver.USUAL_STEPS))
                        .fairness())
                .isEqualTo(Fairness.FAIR);
        assertThat(Simulation.run(map, BotKind.SAGE, 12, 1).winRate()).isOne();
        assertThat(100 * Simulation.run(map, BotKind.EXPLORER, 200, 12_345).winRate())
                .isBetween((double) band.min(), (double) band.max());
        assertThat(MapYaml.read(MapYaml.write(map), "made.yaml")).isEqualTo(map);
    }

    @ParameterizedTest
    @EnumSource(Difficulty.class)
    void aMapOfTheUsualSizeAlsoHasAllThatADesignerWouldPutOnIt(Difficulty difficulty) throws UnreadableMapException {
        TileMap map = Generator.generate(20, 14, difficulty, 3);
        List<Feature> features = map.features().stream().map(Placed::feature).toList();

        assertSoundFairAndAsHardAs(difficulty, map);
        assertThat(features).contains(new Feature.Chest(true), new Feature.Chest(false), new Feature.Ruin());
        assertThat(features).extracting(Feature::type).contains("bonus", "penalty", "sign", "mound");
        assertThat(features)
                .filteredOn(Feature.Landmark.class::isInstance)
                .hasSizeGreaterThan(2)
                .doesNotHaveDuplicates();
        assertThat(looks(map)).contains(Look.PATH, Look.WATER, Look.HILLS, Look.FOREST);
    }

    /** On this seed a mound comes to lie in the door of a vault. */
    @Test
    void noMoundIsLostUnderAGate() {
        assertThat(Generator.generate(14, 10, Difficulty.EASY, 19).mounds()).hasSize(6);
    }

    @ParameterizedTest
    @EnumSource(Climate.class)
    void aClimatesTerrainsFitInOnePalette(Climate climate) {
        var terrains = Arrays.stream(GroundRole.values())
                .map(climate::terrain)
                .distinct()
                .toList();

        assertThat(Palette.of(terrains).all()).containsAll(terrains);
    }

    @Test
    void aSizeOutOfRangeIsExplained() {
        assertThatThrownBy(() -> Generator.generate(4, 30, Difficulty.EASY, 1))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage("a generated map is from 5 to 2048 tiles a side, so it cannot be 4x30");
    }

    @Test
    void anInterruptCancelsIt() {
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> Generator.generate(2048, 2048, Difficulty.EASY, 1))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    private static List<Look> looks(TileMap map) {
        return IntStream.range(0, map.width() * map.height())
                .mapToObj(tile ->
                        map.terrain(tile % map.width(), tile / map.width()).look())
                .toList();
    }
}
