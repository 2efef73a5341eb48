package koban.player.attempt;

import static koban.map.TestMaps.draw;
import static koban.player.attempt.Attempts.after;
import static koban.player.attempt.Attempts.solo;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import koban.analysis.bots.BotKind;
import koban.board.art.AvatarLook;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Game;
import koban.rules.action.ActionText;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.Test;

class AttemptTest {
    private static final Racer PERSON = Racer.person(AvatarLook.NINJA);
    private static final Racer BOT = new Racer(AvatarLook.FOX, BotKind.EXPLORER);

    @Test
    void theTrailFollowsAnAvatarBackToTheStart() {
        Attempt run = after(solo(draw("S<X"), 1), "R");

        assertThat(run.history().trail(0)).containsExactly(new Pos(0, 0), new Pos(1, 0), new Pos(0, 0));
    }

    @Test
    void ticksOfTheClockShareOneEntryAndRefusalsGetNone() {
        Attempt run = after(solo(draw("S..X"), 1), "R wait:1 wait:1 U wait:1 R");

        assertThat(run.history().actions()).map(ActionText::of).containsExactly("right", "wait:3", "right");
    }

    @Test
    void undoIsForPracticeAlone() {
        assertThat(after(solo(draw("S..X"), 1), "R").undone()).isEmpty();
    }

    @Test
    void undoTakesBackAPersonsLastChoiceWithWhatBotsAndClockDidSince() {
        Attempt start = Attempt.start(draw("S...X"), 1, List.of(PERSON, BOT), Loadout.FRESH, true);

        assertThat(after(start, "RR RR wait:2").undone().orElseThrow().game())
                .isEqualTo(after(start, "RR").game());
        assertThat(start.undone()).isEmpty();
    }

    @Test
    void theScreenKeepsAPersonsViewDuringABotsTurn() {
        Attempt run = after(Attempt.start(draw("S...X"), 1, List.of(PERSON, BOT), Loadout.FRESH, false), "R");

        assertThat(run.isBotsTurn()).isTrue();
        assertThat(run.viewer()).isZero();
    }

    @Test
    void aLogThatNoLongerFitsLeavesTheGameAsSaved() {
        Game saved = after(solo(draw("S...X"), 1), "RR").game();

        GameHistory history = GameHistory.recovered(saved, ActionText.parse("RLR"));

        assertThat(history.game()).isEqualTo(saved);
        assertThat(history.actions()).isEmpty();
    }

    @Test
    void theScoreCountsTreasureEnergyRyoAndTime() {
        TileMap map = draw(Map.of('$', new Feature.Bonus(0, 100, true)), "S$X")
                .withSettings(settings -> settings.with(Settings.ENERGY, 10).with(Settings.TIMER, 100));

        Score score = Score.of(after(solo(map, 1), "R wait:25 R").history());

        assertThat(score.lines()).map(Score.Line::points).containsExactly(500L, 800L, 50L, 150L);
        assertThat(score.total()).isEqualTo(1500);
    }

    @Test
    void carriedRyoBuysNoScore() {
        Attempt rich = Attempt.start(draw("S9X"), 1, List.of(PERSON), new Loadout(List.of(), 500, 0, 0), false);

        assertThat(Score.of(after(rich, "R buy:9 R").history()))
                .isEqualTo(Score.of(after(rich, "RR").history()));
    }
}
