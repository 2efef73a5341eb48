package koban.player.hud;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.Attempts;
import koban.player.attempt.Debrief;
import koban.prose.GameWords;
import koban.rules.event.Event;
import org.junit.jupiter.api.Test;

class HindsightTest {
    @Test
    void aLossOfEnergySaysWhereItWent() {
        Attempt run = Attempts.after(Attempts.solo(draw("S-....X").with(Settings.ENERGY, 9), 1), "RRLR");

        assertThat(Hindsight.loss(run.history(), run.view().defeat()))
                .isEqualTo(
                        "You spent 4 energy on steps, 2 of it on tiles that you had already felt. Penalties took 5.");
    }

    @Test
    void aLossAmongMoundsNamesTheSlipOrSaysThatLuckWasNeeded() {
        TileMap map = draw("oS..o").with(Settings.WARMTH, List.of());

        assertThat(luck(map.with(Settings.ENERGY, 5), "RRRLL"))
                .isEqualTo("The win was sure until step 1. The better choice was to go left.");
        assertThat(luck(map.with(Settings.ENERGY, 4), "RRRL")).startsWith("No plan was sure here from the start");
    }

    @Test
    void aLossOnTheClockBlamesTheWaitAndNotTheStepBeforeIt() {
        assertThat(luck(draw("o..S.o").with(Settings.TIMER, 60), "L wait:60"))
                .isEqualTo(
                        "The win was sure until you chose to let time pass, after step 1. The better choice was to go left.");
    }

    @Test
    void aTrapAtOneHpIsNotToldAsALossOfNone() {
        assertThat(GameWords.event(new Event.Dice(3, Event.Dice.Outcome.TRAP, 0)))
                .isEqualTo("Rolled 3: a trap, no harm done.");
    }

    private static String luck(TileMap map, String moves) {
        return Hindsight.luck(Debrief.of(Attempts.after(Attempts.buried(map, new Pos(0, 0)), moves)));
    }
}
