package koban.player.game;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import koban.analysis.bots.BotKind;
import koban.board.art.AvatarLook;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.Attempts;
import koban.player.attempt.Racer;
import koban.rules.action.Action;
import koban.rules.chest.Offer;
import koban.rules.event.Defeat;
import koban.rules.gear.Loadout;
import koban.testing.GuiTestCase;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

/** The parts that act at a table, without a window. */
class AttemptDriverTest extends GuiTestCase {
    private final List<StepWarning> warnings = new ArrayList<>();

    @Test
    void theClockStartsWithTheFirstStepAndStandsStillInAPause() {
        TileMap map = draw("S..X").with(Settings.TIMER, 1);
        AttemptDriver unstarted = timed(Attempts.solo(map, 1));
        AttemptDriver paused = timed(Attempts.after(Attempts.solo(map, 1), "R"), true);
        AttemptDriver running = timed(Attempts.after(Attempts.solo(map, 1), "R"));

        await("the time to run out", () -> running.view().defeat() == Defeat.TIME);

        assertThat(onEventThread(
                        () -> List.of(unstarted.view().timeLeft(), paused.view().timeLeft())))
                .containsOnly(1);
        GuiActionRunner.execute(() -> paused.setPaused(false));
        await("the clock to go on", () -> paused.view().defeat() == Defeat.TIME);
    }

    @Test
    void aHeldKeyNeverAnswersTheWarningOfALastStep() {
        AttemptDriver table = new AttemptDriver(Attempts.solo(draw("S2.X").with(Settings.ENERGY, 2), 1));
        Walker legs = legs(table);

        legs.step(Direction.RIGHT, false);
        legs.step(Direction.RIGHT, true);
        assertThat(table.view().steps()).isZero();
        legs.step(Direction.RIGHT, false);

        assertThat(table.view().defeat()).isEqualTo(Defeat.ENERGY);
        assertThat(warnings).hasSize(1);
    }

    @Test
    void theWarningIsTheSameWhetherOrNotTheTreasureLiesThere() {
        for (String row : List.of("SX.", "S.X", "S+X")) {
            Attempt run = Attempts.solo(draw(row).with(Settings.ENERGY, 1), 1);

            assertThat(StepWarning.before(run.view(), Direction.RIGHT).map(StepWarning::cry))
                    .contains("Last step?");
        }
    }

    @Test
    void aStepThatCostsTooMuchBuysWhatIsLackingWhenTakenAgain() {
        TileMap map = draw("S5.X").with(Settings.ENERGY, 2);
        AttemptDriver table = new AttemptDriver(
                Attempt.start(map, 1, List.of(Racer.person(AvatarLook.FOX)), new Loadout(List.of(), 100, 0, 0), false));
        Walker legs = legs(table);

        legs.step(Direction.RIGHT, false);
        assertThat(table.view().ryo()).isEqualTo(100);
        legs.step(Direction.RIGHT, false);

        assertThat(warnings).map(StepWarning::cry).containsExactly("Buy 3 energy?");
        assertThat(table.view().at()).isEqualTo(new Pos(1, 0));
        assertThat(table.view().ryo()).isEqualTo(70);
    }

    @Test
    void aHeldKeyStopsAtAChest() {
        AttemptDriver table = new AttemptDriver(Attempts.solo(draw("S.L..X").with(Settings.WARMTH, List.of()), 1));
        Walker legs = legs(table);

        for (int repeat = 0; repeat < 5; repeat++) {
            legs.step(Direction.RIGHT, repeat > 0);
        }

        assertThat(table.view().at()).isEqualTo(new Pos(2, 0));
    }

    @Test
    void aKeyPressedDuringABotsTurnDoesNotWalkPastAChest() {
        List<Racer> racers = List.of(Racer.person(AvatarLook.NINJA), new Racer(AvatarLook.FOX, BotKind.RANDOM));
        AttemptDriver table = new AttemptDriver(Attempt.start(draw("SL..X", "....."), 1, racers, Loadout.FRESH, false));
        Walker legs = legs(table);

        legs.step(Direction.RIGHT, false);
        legs.step(Direction.RIGHT, false);
        table.perform(new Action.Move(Direction.DOWN));

        assertThat(table.view().offer()).isInstanceOf(Offer.Locked.class);
        assertThat(legs.isWalking()).isFalse();
    }

    private Walker legs(AttemptDriver table) {
        Walker legs = new Walker(table, warnings::add);
        table.listen(legs);
        table.setInView(true);
        return legs;
    }

    private static AttemptDriver timed(Attempt run) {
        return timed(run, false);
    }

    private static AttemptDriver timed(Attempt run, boolean paused) {
        return onEventThread(() -> {
            AttemptDriver table = new AttemptDriver(run);
            table.listen(new Clock(table));
            table.setInView(true);
            table.setPaused(paused);
            return table;
        });
    }
}
