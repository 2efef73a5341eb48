package koban.player.attempt;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import koban.analysis.fair.Review;
import koban.board.art.AvatarLook;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Odds;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.Test;

class DebriefTest {
    /** Without warmth, the sure plan digs the near mound and then walks back to the far one: 1 + 4 energy. */
    private static final TileMap TWO_MOUNDS =
            draw("oS..o").with(Settings.WARMTH, List.of()).with(Settings.ENERGY, 5);

    private static final Pos FAR = new Pos(4, 0);

    @Test
    void aCarefulWinEarnsEveryStar() {
        assertThat(earned(Attempts.after(Attempts.buried(TWO_MOUNDS, FAR), "LRRRR")))
                .containsExactly(true, true, true);
    }

    @Test
    void aLuckyWinMissesTheSecondStarAndNamesTheStepThatRiskedIt() {
        Attempt lucky = Attempts.after(Attempts.buried(TWO_MOUNDS, FAR), "RRR");

        assertThat(earned(lucky)).containsExactly(true, false, true);
        assertThat(Debrief.of(lucky).slipAt(0)).map(Review.Slip::better).contains(new Action.Move(Direction.LEFT));
    }

    @Test
    void undoDoesNotTakeAHintBack() {
        Attempt start = Attempt.start(TWO_MOUNDS, 1, List.of(Racer.person(AvatarLook.NINJA)), Loadout.FRESH, true)
                .restarted(1, FAR);

        Attempt undone = Attempts.after(start, "L").withHintAsked().undone().orElseThrow();

        assertThat(undone.isUntouched()).isFalse();
        assertThat(earned(Attempts.after(undone, "LRRRR"))).containsExactly(true, false, true);
        assertThat(undone.restarted(2).hinted()).isFalse();
    }

    @Test
    void theThirdStarIsForTheSagesEnergyOnlyWhereNoHuntCanStart() {
        Pos mound = new Pos(3, 0);

        assertThat(earned(Attempts.after(Attempts.buried(draw("LS.o"), mound), "RR")))
                .containsExactly(true, true, true);
        assertThat(earned(Attempts.after(Attempts.buried(draw("LS.o"), mound), "RLRR")))
                .containsExactly(true, true, false);
        assertThat(earned(Attempts.after(Attempts.buried(draw("CS.o"), mound), "RR")))
                .containsExactly(true, true, false);
    }

    @Test
    void theThirdStarCannotBeBought() {
        Attempt rich = Attempt.start(
                draw("LS.o"), 1, List.of(Racer.person(AvatarLook.NINJA)), new Loadout(List.of(), 100, 0, 0), false);

        Attempt won = Attempts.after(Attempts.after(rich, "RLR").then(new Action.Buy(2)), "R");

        assertThat(earned(won)).containsExactly(true, true, false);
    }

    @Test
    void theThirdStarIsForTheWholeMapWhereAHuntCanStart() {
        TileMap map = draw("SCCo").with(Settings.ODDS, new Odds(0, 0, 100, 25, 25));

        assertThat(earned(Attempts.after(Attempts.solo(map, 1), "R dice R dice R")))
                .containsExactly(true, true, true);
    }

    private static List<Boolean> earned(Attempt run) {
        return Debrief.of(run).stars().stream().map(Debrief.Star::earned).toList();
    }
}
