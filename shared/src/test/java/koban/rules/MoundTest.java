package koban.rules;

import static koban.rules.Play.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import koban.content.Items;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.action.Action;
import koban.rules.action.Refusal;
import koban.rules.event.Defeat;
import koban.rules.event.Event;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.Test;

class MoundTest {
    private static final Loadout MIGHTY =
            new Loadout(Collections.nCopies(200, Items.withId("dragon-claw").orElseThrow()), 0, 0, 0);

    private final Play field = game("SCCCCoooooooooo")
            .with(settings -> settings.with(Settings.WARMTH, List.of()).with(Settings.DANGER, 5))
            .seats(MIGHTY);

    @Test
    void aWrongMoundIsDugOnceAndTheRightOneWins() {
        var play = game("Soo").buried(2, 0).after("R");

        assertThat(play.events()).endsWith(new Event.Dug(new Pos(1, 0)));
        assertThat(play.view().isSpent(1, 0)).isTrue();
        assertThat(play.view().mounds()).containsExactly(new Pos(2, 0));
        assertThat(play.view().treasure()).isNull();
        assertThat(play.after("LR").events()).noneMatch(Event.Dug.class::isInstance);
        assertThat(play.after("R").events()).endsWith(new Event.Won(0)).noneMatch(Event.Dug.class::isInstance);
        assertThat(play.after("R").view().feature(2, 0)).isEqualTo(new Feature.Treasure());
    }

    @Test
    void theSeedBuriesUnderEachMoundAsOftenAndAlwaysAlike() {
        TileMap map = TestMaps.draw("Soooo");
        var counts = LongStream.range(0, 4000)
                .boxed()
                .collect(Collectors.groupingBy(seed -> Engine.burial(map, seed), Collectors.counting()));

        assertThat(counts)
                .hasSize(4)
                .allSatisfy((mound, count) -> assertThat(count).isBetween(900L, 1100L));
        assertThat(LongStream.range(0, 10)
                        .mapToObj(
                                seed -> "" + Engine.start(map, seed).treasure().x())
                        .collect(Collectors.joining()))
                .isEqualTo("3142243344");
    }

    @Test
    void resetKeepsAChosenBurialAndAnotherSeedBuriesAnew() {
        for (int x = 1; x <= 3; x++) {
            var play = game("Sooo").buried(x, 0);

            assertThat(play.after("reset").game()).isEqualTo(play.game());
            assertThat(play.after("reset:5").game()).isEqualTo(play.seed(5).game());
        }
        assertThatIllegalArgumentException().isThrownBy(() -> game("S.o").buried(1, 0));
    }

    @Test
    void warmthRulesMoundsOutFromTheStartOn() {
        var play = game("S.o.oo.....o").buried(5, 0);

        assertThat(play.view().mounds()).containsExactly(new Pos(4, 0), new Pos(5, 0));
        assertThat(play.after("RR").view().mounds()).containsExactly(new Pos(5, 0));
        assertThat(play.view().isCrossedOut(2, 0)).isFalse();
    }

    @Test
    void theLastOfSixtyFourMoundsCounts() {
        var play = game("S" + "o".repeat(64))
                .with(settings -> settings.with(Settings.WARMTH, List.of()))
                .buried(64, 0);

        assertThat(play.view().mounds()).hasSize(64);
        assertThat(play.after("R".repeat(63)).view().mounds()).containsExactly(new Pos(64, 0));
    }

    @Test
    void eachPieceRulesOutHalfOfTheWrongMoundsRoundedUpAndTheLastAll() {
        var play = game("SCCCC" + "o".repeat(20))
                .with(settings -> field.view().settings())
                .seats(MIGHTY)
                .buried(9, 0);

        for (int left : new int[] {10, 5, 3, 1}) {
            List<Pos> before = play.view().mounds();
            assertThat(play.view().treasure()).isNull();
            play = play.after("R fight strike");
            var view = play.view();

            assertThat(view.mounds()).hasSize(left).contains(new Pos(9, 0));
            assertThat(play.event(Event.RuledOut.class).mounds())
                    .isEqualTo(before.stream()
                            .filter(at -> !view.mounds().contains(at))
                            .toList())
                    .allMatch(at -> view.isCrossedOut(at.x(), at.y()));
            assertThat(view.hunt().region()).isEqualTo(left == 1 ? new Area(9, 0, 1, 1) : null);
        }
        assertThat(play.view().treasure()).isEqualTo(new Pos(9, 0));
    }

    @Test
    void whatAPieceLeavesFavoursNoMound() {
        var ranks = field.overSeeds(2500)
                .map(start -> start.after("R fight strike"))
                .collect(Collectors.groupingBy(
                        play -> play.view().mounds().indexOf(play.game().treasure()), Collectors.counting()));

        assertThat(ranks)
                .containsOnlyKeys(0, 1, 2, 3, 4)
                .allSatisfy((rank, count) -> assertThat(count).isBetween(430L, 570L));
    }

    @Test
    void moundsOutOfSightAreNotTold() {
        var dark = field.with(settings -> settings.with(Settings.SIGHT, 2));

        assertThat(dark.view().mounds()).isEmpty();
        assertThat(dark.after("R fight strike").event(Event.RuledOut.class).mounds())
                .isEmpty();
        assertThat(dark.after("RRR").view().mounds()).containsExactly(new Pos(5, 0));
    }

    @Test
    void inARaceAMoundDugEmptyIsKnownToAllButWarmthIsNot() {
        var race = game("So.........o.o")
                .with(settings -> settings.with(Settings.WARMTH, List.of(0, 1, 10)))
                .seats(Loadout.FRESH, Loadout.FRESH);
        var close = game("Soo").seats(Loadout.FRESH, Loadout.FRESH).buried(2, 0).after("R");
        var far = race.buried(13, 0).after("R");

        assertThat(close.game().view(1).mounds()).containsExactly(new Pos(2, 0));
        assertThat(far.game().view(0).mounds()).containsExactly(new Pos(13, 0));
        assertThat(far.game().view(1).mounds()).containsExactly(new Pos(11, 0), new Pos(13, 0));
    }

    @Test
    void theReserveFallsAsHiddenPenaltiesAreMet() {
        var play = game(Map.of('!', new Feature.Penalty(7, 0, false, false)), "S-!-o");

        assertThat(play.view().reserve()).isEqualTo(10);
        assertThat(play.after("RR").view().reserve()).isEqualTo(5);
        assertThat(play.after("RRLR").view().reserve()).isEqualTo(5);
        assertThat(play.carrying("warding-charm").after("RRR").view().reserve()).isZero();
    }

    @Test
    void noMoreEnergyIsSoldThanIsForSale() {
        var play = game("S..o")
                .energy(10)
                .with(settings -> settings.with(Settings.ENERGY_FOR_SALE, 5))
                .ryo(1000);

        assertThat(play.view().actions()).contains(new Action.Buy(5));
        assertThat(play.after("buy:3").view().energyForSale()).isEqualTo(2);
        assertThat(play.after("buy:3 R buy:3").refusal()).isEqualTo(Refusal.SOLD_OUT);
        assertThat(play.energy(1).after("buy:5 RLRLRL").view().defeat()).isEqualTo(Defeat.ENERGY);
    }
}
