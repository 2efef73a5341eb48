package koban.editor.balance;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import koban.analysis.bots.BotKind;
import koban.editor.balance.Trials.Rate;
import koban.map.Settings;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class TrialsTest {
    private static final int LEAST = 13;
    private static final TileMap MAP = draw("S,,,,,", ",,,T,,", ",,T,,X")
            .withSettings(settings -> settings.with(Settings.ENERGY, 20).with(Settings.WARMTH, List.of()));

    private final Trials trials = new Trials(MAP, BotKind.EXPLORER);

    @Test
    void balanceComesNearerTheTargetThanItsNeighbours() {
        // A random walker plans nothing, so its win rate rises evenly with its energy.
        Trials walker = new Trials(draw("S..", "..X"), BotKind.RANDOM);

        Rate found = walker.balance(0.5, 3).orElseThrow();

        for (int neighbour : new int[] {found.energy() - 1, found.energy() + 1}) {
            assertThat(Math.abs(found.rate() - 0.5))
                    .isLessThanOrEqualTo(Math.abs(walker.rateAt(neighbour).rate() - 0.5));
        }
        assertThat(found.rate()).isBetween(0.35, 0.65);
    }

    @Test
    void balanceNeverTakesAwayTheSureRoute() {
        assertThat(new Trials(draw("S,,X"), BotKind.EXPLORER).balance(0.1, 5).map(Rate::energy))
                .contains(5);
    }

    @Test
    void balanceGivesUpWhereEnergyIsNotWhatTheBotLacks() {
        assertThat(new Trials(draw("S#X"), BotKind.EXPLORER).balance(0.5, 1)).isEmpty();
    }

    @Test
    void curveRunsFromNoWinsToNearlyAllThroughTheMapsOwnEnergy() {
        Curve curve = new Curve(trials, LEAST, null, List.of());
        while (!curve.isComplete()) {
            curve = curve.extended();
        }

        assertThat(curve.rates())
                .extracting(Rate::energy)
                .isSorted()
                .doesNotHaveDuplicates()
                .contains(20);
        assertThat(curve.rates().get(0).rate()).isZero();
        assertThat(curve.rates().get(curve.rates().size() - 1).rate()).isGreaterThan(0.95);
        assertThat(curve.rates()).allSatisfy(rate -> assertThat(rate.rate()).isBetween(rate.low(), rate.high()));
    }

    @Test
    void percentKeepsNeverAndAlwaysForThemselves() {
        assertThat(DoubleStream.of(0, 0.001, 0.584, 0.999, 1).mapToObj(Headline::percent))
                .containsExactly("0%", "1%", "58%", "99%", "100%");
    }
}
