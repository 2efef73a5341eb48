package koban.editor.balance;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import koban.analysis.bots.BotKind;
import koban.board.theme.Ink;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AnalyzerTest extends GuiTestCase {
    private final Analyzer analyzer = new Analyzer();

    @AfterEach
    void stop() {
        GuiActionRunner.execute(analyzer::stop);
    }

    @Test
    void onlyTheLastOfSeveralEditsIsReported() {
        TileMap last = draw("S#X");
        List<TileMap> reported = new CopyOnWriteArrayList<>();
        analyzer.onChange(() -> {
            if (analyzer.appraisal.isFresh()) {
                reported.add(analyzer.appraisal.fresh().map());
            }
        });

        GuiActionRunner.execute(
                () -> List.of(draw("S.X"), draw("S,X"), last).forEach(map -> analyzer.analyze(map, true)));
        await("the bots", analyzer.report::isFresh);

        assertThat(reported).containsOnly(last);
    }

    @Test
    void oldResultsStayOnShowThroughAnEditButNotForAnotherMap() {
        GuiActionRunner.execute(() -> analyzer.analyze(draw("S.X"), false));
        await("the verdict", analyzer.appraisal::isFresh);

        assertThat(headlineAfter(draw("S#X"), true)).isEqualTo(new Headline("Winnable with 98 to spare", Ink.MUTED));
        assertThat(headlineAfter(draw("S#X"), false)).isEqualTo(new Headline("Checking…", Ink.MUTED));
    }

    @Test
    void headlineSaysWhetherAMapIsFairAndWhenItsTimerIsTooShort() {
        TileMap fork = draw("o.S...o").with(Settings.WARMTH, List.of());

        assertThat(headline(fork.with(Settings.ENERGY, 12))).isEqualTo(new Headline("Fair, with 4 to spare", Ink.GOOD));
        assertThat(headline(fork.with(Settings.ENERGY, 5))).isEqualTo(new Headline("Needs luck: 3 short", Ink.WARNING));
        assertThat(headline(fork.with(Settings.SIGHT, 2)).text()).isEqualTo("Winnable, but beyond the proof: sight");
        assertThat(headline(fork.with(Settings.ENERGY, 8).with(Settings.TIMER, 60))
                        .text())
                .isEqualTo("Fair at half a second a step, with none to spare");
        assertThat(headline(fork.with(Settings.TIMER, 1)).text()).isEqualTo("No sure route: the timer is too short");
    }

    @Test
    void wayToAMoundIsTheBlindPlansAndIsPaidFromTheMapsOwnEnergy() {
        TileMap fork = draw("o.S...o").with(Settings.WARMTH, List.of());
        Appraisal rich = new Appraiser(fork.with(Settings.ENERGY, 12)).glance();
        Appraisal poor = new Appraiser(fork.with(Settings.ENERGY, 5)).glance();

        assertThat(rich.dearMound()).isEqualTo(new Pos(6, 0));
        assertThat(rich.sketch().winning().moves()).isEqualTo("LLRRRRRR");
        assertThat(rich.sketch().winning().energy(8)).isEqualTo(4);
        assertThat(poor.sketch().winning()).isNull();
        assertThat(poor.ways().get(Pos.ORIGIN).winning().energy(2)).isEqualTo(3);
    }

    private Headline headline(TileMap map) {
        GuiActionRunner.execute(() -> analyzer.analyze(map, false));
        await(
                "the verdict",
                () -> analyzer.appraisal.isFresh() && analyzer.appraisal.fresh().last());
        return onEventThread(() -> Headline.of(analyzer));
    }

    @Test
    void chartAndReachAreWorkedOutOnceWantedAndForTheChosenBot() {
        GuiActionRunner.execute(() -> analyzer.analyze(draw("S.X#."), false));
        await("the bots", analyzer.report::isFresh);
        assertThat(onEventThread(() -> analyzer.curve.isFresh() || analyzer.reach.isFresh()))
                .isFalse();

        GuiActionRunner.execute(() -> {
            analyzer.setBot(BotKind.RANDOM);
            analyzer.setWantsReach(true);
            analyzer.setWantsCurve(true);
        });
        await("the chart", analyzer.curve::isFresh);

        assertThat(onEventThread(() -> analyzer.reach.fresh().toString())).isEqualTo("{0, 1, 2}");
        assertThat(onEventThread(() -> analyzer.curve.fresh().trials().bot())).isEqualTo(BotKind.RANDOM);
    }

    private Headline headlineAfter(TileMap map, boolean isEdit) {
        return onEventThread(() -> {
            analyzer.analyze(map, isEdit);
            return Headline.of(analyzer);
        });
    }
}
