package koban.rules;

import static koban.rules.Play.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.action.Refusal;
import koban.rules.event.Defeat;
import koban.rules.event.Event;
import koban.rules.explore.Warmth;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnergyGridTest {
    @Test
    void eachDirectionShowsItsCost() {
        var view = game(".#.", "7S,", ".~X").view();

        assertThat(Direction.ALL.stream().map(view::cost)).containsExactly(TileMap.BLOCKED, 15, 7, 2);
    }

    @ParameterizedTest
    @CsvSource({
        "up, OFF_MAP", "left, BLOCKED", "down, TOO_COSTLY", "blind, NO_LOCKED_CHEST", "dice, NO_HUNTER_CHEST",
        "strike, NO_FIGHT", "buy:1, NO_RYO", "buy:0, BAD_AMOUNT", "buy:97, OVER_MAX_ENERGY", "wait:-1, BAD_AMOUNT"
    })
    void aRefusedActionChangesNothingAndSaysWhy(String action, Refusal why) {
        var before = game("#S.X", ".5..").energy(4);
        var after = before.after(action);

        assertThat(after.refusal()).isEqualTo(why);
        assertThat(after.game()).isSameAs(before.game());
        assertThat(after.events()).isEmpty();
    }

    @Test
    void aTileIsPaidForEveryTime() {
        assertThat(game("S7.X").after("RLR").view().energy()).isEqualTo(85);
    }

    @Test
    void theTreasureWinsEvenWithNoEnergyLeft() {
        var won = game("S.X").energy(2).after("RR");

        assertThat(won.view().status()).isEqualTo(Status.WON);
        assertThat(won.view().energy()).isZero();
        assertThat(won.after("L").refusal()).isEqualTo(Refusal.GAME_OVER);
    }

    @Test
    void bonusReachedOnTheLastPointSavesTheAvatar() {
        var view = game("S.+.X").energy(2).after("RRRR").view();

        assertThat(view.status()).isEqualTo(Status.WON);
        assertThat(view.energy()).isEqualTo(3);
    }

    @Test
    void bonusesAndPenaltiesActOnce() {
        assertThat(game("S+.X").energy(10).after("RLR").view().energy()).isEqualTo(12);
        assertThat(game("S-.X").energy(10).after("RLR").view().energy()).isEqualTo(2);
        assertThat(game("S<.X").after("RR").view().at()).isEqualTo(new Pos(1, 0));
    }

    @Test
    void energyAndRyoStayWithinTheirBounds() {
        var robbed = game(Map.of('-', new Feature.Penalty(50, 50, false, true)), "S-X")
                .energy(10)
                .ryo(7)
                .after("R");

        assertThat(game("S+.X").energy(99).after("R").event(Event.Bonus.class).energy())
                .isEqualTo(2);
        assertThat(robbed.event(Event.Penalty.class)).isEqualTo(new Event.Penalty(new Pos(1, 0), 9, 7, ""));
        assertThat(robbed.view().ryo()).isZero();
        assertThat(robbed.view().defeat()).isEqualTo(Defeat.ENERGY);
    }

    @Test
    void onlyAnAvatarWithEnergyIsSentBackAndItGoesForFree() {
        var sentBack = game("S.<X").energy(3).after("RR").view();

        assertThat(sentBack.at()).isEqualTo(Pos.ORIGIN);
        assertThat(sentBack.energy()).isEqualTo(1);
        assertThat(game("S.<X").energy(2).after("RR").view().at()).isEqualTo(new Pos(2, 0));
    }

    @Test
    void theGameIsLostOnceNoMoveCanBePaidFor() {
        assertThat(game("S99X")
                        .energy(11)
                        .with(s -> s.with(Settings.EXCHANGE, 0))
                        .after("R")
                        .view()
                        .status())
                .isEqualTo(Status.PLAYING);
        assertThat(game("S.5X").energy(1).after("R").view().defeat()).isEqualTo(Defeat.ENERGY);
        assertThat(game("S5X").energy(4).view().defeat()).isEqualTo(Defeat.ENERGY);
    }

    @Test
    void ryoThatBuysAStepKeepsTheGameGoing() {
        assertThat(game("S.X").energy(1).ryo(10).after("R buy:1 R").view().status())
                .isEqualTo(Status.WON);
        assertThat(game("S.X").energy(1).ryo(9).after("R").view().status()).isEqualTo(Status.LOST);
        assertThat(game("S5X")
                        .with(s -> s.with(Settings.ENERGY, 1).with(Settings.MAX_ENERGY, 4))
                        .ryo(999)
                        .view()
                        .status())
                .isEqualTo(Status.LOST);
    }

    @Test
    void aChestReachedOnTheLastPointCanSaveTheAvatar() {
        assertThat(game("SLX").energy(1).after("R blind buy:1 R").view().status())
                .isEqualTo(Status.WON);
        assertThat(game("SLX")
                        .with(s -> s.with(Settings.ENERGY, 1).with(Settings.EXCHANGE, 0))
                        .after("R blind")
                        .view()
                        .status())
                .isEqualTo(Status.LOST);
    }

    @Test
    void ryoBuysEnergyAtTheExchange() {
        var view = game("S.X")
                .with(s -> s.with(Settings.ENERGY, 10).with(Settings.EXCHANGE, 7))
                .ryo(100)
                .after("buy:3")
                .view();

        assertThat(view.energy()).isEqualTo(13);
        assertThat(view.ryo()).isEqualTo(79);
        assertThat(game("S.X")
                        .with(s -> s.with(Settings.ENERGY, 9).with(Settings.EXCHANGE, 0))
                        .ryo(100)
                        .after("buy:1")
                        .refusal())
                .isEqualTo(Refusal.NO_EXCHANGE);
    }

    @Test
    void theTimerEndsTheGame() {
        var timed = game("S.X").with(s -> s.with(Settings.TIMER, 60));

        assertThat(timed.after("wait:59").view().timeLeft()).isEqualTo(1);
        assertThat(timed.after("wait:59 wait:2147483647").view().defeat()).isEqualTo(Defeat.TIME);
        assertThat(game("S.X").after("wait:999999").view().status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void theTrailKeepsShowingWhatItGave() {
        var view = game("S+.-X").after("RR").view();

        assertThat(view.feature(1, 0)).isEqualTo(new Feature.Bonus(5, 0, true));
        assertThat(view.isSpent(1, 0)).isTrue();
        assertThat(view.feature(3, 0)).isNull();
        assertThat(IntStream.range(0, 4).mapToObj(x -> view.isVisited(x, 0))).containsExactly(true, true, true, false);
    }

    @ParameterizedTest
    @CsvSource({"1, HOT", "2, HOT", "3, WARM", "5, WARM", "6, COOL", "9, COOL", "10, COLD"})
    void warmthGoesByStepsIgnoringWalls(int steps, Warmth warmth) {
        var play = game("S" + "#".repeat(steps - 1) + "X");

        assertThat(play.view().warmth(0, 0)).isEqualTo(warmth);
        assertThat(play.view().warmth(steps, 0)).isNull();
        assertThat(play.with(s -> s.with(Settings.WARMTH, List.of())).view().warmth(0, 0))
                .isNull();
    }

    @Test
    void whatWasSeenStaysSeen() {
        var start = game("S#.C..X", ".......").with(s -> s.with(Settings.SIGHT, 2));
        var later = start.after("DRRLL").view();

        assertThat(start.view().cost(2, 0)).isEqualTo(1);
        assertThat(start.view().cost(2, 1)).isEqualTo(PlayerView.UNSEEN);
        assertThat(start.view().feature(3, 0)).isNull();
        assertThat(later.seenSince(start.view()))
                .containsExactly(new Pos(3, 0), new Pos(2, 1), new Pos(3, 1), new Pos(4, 1));
        assertThat(later.hasChest(3, 0)).isTrue();
    }

    @Test
    void aSignIsReadBySteppingOnIt() {
        var play = game(Map.of('s', new Feature.Sign("Go east")), "Ss.X");

        assertThat(play.view().feature(1, 0)).isEqualTo(new Feature.Sign(""));
        assertThat(play.after("R").event(Event.Sign.class).text()).isEqualTo("Go east");
        assertThat(play.after("RR").view().feature(1, 0)).isEqualTo(new Feature.Sign("Go east"));
    }

    @Test
    void eachNewTileRestoresTwoHpAndOneChakra() {
        var view = game("S...X").missing(50, 50).after("RRLL").view();

        assertThat(view.hp()).isEqualTo(54);
        assertThat(view.chakra()).isEqualTo(12);
        assertThat(game("S.X").missing(1, 0).after("R").view().hp()).isEqualTo(100);
    }

    @Test
    void resetRestoresEverythingAtAnyTime() {
        var start = game("S+C.X").seed(7);

        assertThat(start.after("RR fight strike reset").game()).isEqualTo(start.game());
        assertThat(start.after("RRRR reset").game()).isEqualTo(start.game());
        assertThat(start.after("R reset:8").game()).isEqualTo(start.seed(8).game());
    }

    @Test
    void onlyNoTreasureOrAStartOnAWallKeepsAMapFromBeingPlayed() {
        assertThat(Unplayable.of(TestMaps.draw("S."))).contains(Unplayable.NO_TREASURE);
        assertThat(Unplayable.of(TestMaps.draw("#X"))).contains(Unplayable.START_BLOCKED);
        assertThat(Unplayable.of(TestMaps.draw("S#X"))).isEmpty();
    }

    @Test
    void aCampaignCarriesItemsRyoAndHalfOfTheWounds() {
        var won = game("SX").carrying("whetstone").ryo(70).missing(43, 21).after("R");
        var next = game("S.X").seats(won.game().carryOver(0)).view();

        assertThat(next.hp()).isEqualTo(79);
        assertThat(next.chakra()).isEqualTo(50);
        assertThat(next.ryo()).isEqualTo(70);
        assertThat(next.items()).isEqualTo(won.view().items()).hasSize(1);
        assertThat(next.energy()).isEqualTo(100);
    }
}
