package koban.analysis.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import koban.analysis.bots.Duels.Result;
import koban.content.Guardians;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardianTuningTest {
    private static final Bot GOOD = BotKind.ADVENTURER.create(1);
    private static final double[] HUNT_RATES = IntStream.rangeClosed(1, 7)
            .mapToDouble(danger -> Duels.huntRate(danger, 200))
            .toArray();

    @ParameterizedTest
    @CsvSource({"1, 15", "2, 20", "3, 25", "4, 30", "5, 37", "6, 43", "7, 50"})
    void goodPlayBeatsEveryGuardianInThreeToEightTurnsForAboutSoMuchHp(int danger, int hp) {
        assertThat(fights(danger, GOOD)).allSatisfy(fight -> {
            assertThat(fight.won()).isTrue();
            assertThat(fight.turns()).isBetween(3, 8);
            assertThat(fight.hpLost()).isCloseTo(hp, withinPercentage(15));
        });
    }

    @Test
    void strikingEveryTurnWinsAtDangerOneAndDoesClearlyWorseAbove() {
        assertThat(fights(1, Duels.STRIKER)).allMatch(Result::won);
        for (int danger = 2; danger <= 7; danger++) {
            assertThat(hpLost(danger, Duels.STRIKER)).isGreaterThan(1.8 * hpLost(danger, GOOD));
        }
        assertThat(fights(7, Duels.STRIKER)).noneMatch(Result::won);
    }

    @Test
    void chakraIsNoSubstituteForAnsweringTheShownMove() {
        for (int danger = 1; danger <= 7; danger++) {
            assertThat(hpLost(danger, Duels.CASTER)).isGreaterThan(1.3 * hpLost(danger, GOOD));
            assertThat(hpLost(danger, Duels.WARY)).isLessThan(0.8 * hpLost(danger, Duels.CASTER));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0.97, 1", "4, 0.68, 0.82", "7, 0.42, 0.58"})
    void goodPlayCompletesTheHuntSoOften(int danger, double least, double most) {
        assertThat(HUNT_RATES[danger - 1]).isBetween(least, most);
    }

    @Test
    void theManualHasTheMeasuredTable() throws IOException {
        assertThat(Files.readAllLines(Path.of("../docs/bots.md")))
                .filteredOn(line -> line.matches("\\| \\d \\|.*"))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 7)
                        .mapToObj(GuardianTuningTest::row)
                        .toList());
    }

    private static String row(int danger) {
        IntSummaryStatistics turns =
                fights(danger, GOOD).stream().mapToInt(Result::turns).summaryStatistics();
        return String.format(
                Locale.ROOT,
                "| %d | %d–%d | %s | %s | %s | %s | %.0f%% |",
                danger,
                turns.getMin(),
                turns.getMax(),
                cell(danger, GOOD),
                cell(danger, Duels.WARY),
                cell(danger, Duels.CASTER),
                cell(danger, Duels.STRIKER),
                100 * HUNT_RATES[danger - 1]);
    }

    private static String cell(int danger, Bot bot) {
        long lost = fights(danger, bot).stream().filter(fight -> !fight.won()).count();
        return Math.round(hpLost(danger, bot)) + (lost == 0 ? "" : " (loses " + lost + ")");
    }

    private static double hpLost(int danger, Bot bot) {
        return fights(danger, bot).stream().mapToInt(Result::hpLost).average().orElseThrow();
    }

    private static List<Result> fights(int danger, Bot bot) {
        return Guardians.all().stream()
                .map(guardian -> Duels.fight(guardian, danger, bot))
                .toList();
    }
}
