package koban.rules;

import static koban.rules.Play.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.action.Refusal;
import koban.rules.event.Event;
import koban.rules.event.EventKind;
import koban.rules.explore.Warmth;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.Test;

class KeysAndPortalsTest {
    @Test
    void aGateIsBlockedUntilItsKeyIsHeldAndDoesNotUseItUp() {
        var play = game("kSGGX");

        assertThat(play.after("R").refusal()).isEqualTo(Refusal.NO_KEY);
        assertThat(play.view().cost(2, 0)).isEqualTo(TileMap.BLOCKED);
        assertThat(play.view().groundCost(2, 0)).isEqualTo(1);
        assertThat(play.after("L").events()).endsWith(new Event.KeyTaken(Pos.ORIGIN, KeyColor.RED));
        assertThat(play.after("LRL").events())
                .filteredOn(Event.KeyTaken.class::isInstance)
                .hasSize(1);
        assertThat(play.after("LRRRR").view().status()).isEqualTo(Status.WON);
    }

    @Test
    void aKeyOpensNoOtherColour() {
        assertThat(game(Map.of('B', new Feature.Gate(KeyColor.BLUE)), "SkBX")
                        .after("RR")
                        .refusal())
                .isEqualTo(Refusal.NO_KEY);
    }

    @Test
    void inARaceAKeyStaysForEverySeatAndOpensOnlyForItsHolder() {
        var race = game("kSGX").seats(Loadout.FRESH, Loadout.FRESH).after("L");

        assertThat(race.after("R").refusal()).isEqualTo(Refusal.NO_KEY);
        assertThat(race.after("L").game().view(1).keys()).containsExactly(KeyColor.RED);
    }

    @Test
    void aPortalCostsItsOwnTileAndBothEndsShowTheirWarmth() {
        var play = game(portalTo(5), "SP###9X").energy(4).after("R");

        assertThat(play.events()).endsWith(new Event.Teleported(new Pos(1, 0), new Pos(5, 0)));
        assertThat(play.view().at()).isEqualTo(new Pos(5, 0));
        assertThat(play.view().energy()).isEqualTo(3);
        assertThat(play.view().warmth(1, 0)).isEqualTo(Warmth.WARM);
        assertThat(play.view().warmth(5, 0)).isEqualTo(Warmth.HOT);
    }

    @Test
    void aFeatureLandedOnWaitsUntilItIsWalkedOnto() {
        for (String far : List.of("X..", "o.o", "-.X", "C.X", "k.X", "!.X")) {
            var legend =
                    Map.<Character, Feature>of('P', new Feature.Portal(new Pos(3, 0)), '!', new Feature.Sign("Hello"));
            var start = game(legend, "SP#" + far);
            var landed = start.after("R");

            assertThat(landed.events())
                    .as(far)
                    .extracting(Event::kind)
                    .containsExactly(EventKind.MOVED, EventKind.TELEPORTED);
            assertThat(landed.view().offer()).isNull();
            assertThat(landed.view().feature(3, 0)).isEqualTo(start.view().feature(3, 0));
            assertThat(landed.view().isSearched(3, 0)).isFalse();
            assertThat(landed.after("R").after("L").events()).as(far).hasSizeGreaterThan(1);
            assertThat(landed.after("RL").view().isSearched(3, 0)).isTrue();
        }
    }

    @Test
    void twoPortalsMayLeadToEachOther() {
        var play =
                game(Map.of('P', new Feature.Portal(new Pos(3, 0)), 'Q', new Feature.Portal(new Pos(1, 0))), "SP#Q.X");

        assertThat(play.after("R").view().at()).isEqualTo(new Pos(3, 0));
        assertThat(play.after("RRL").view().at()).isEqualTo(new Pos(1, 0));
    }

    @Test
    void aLandingBringsAllAroundItIntoSight() {
        var view = game(portalTo(7), "SP.......X")
                .with(settings -> settings.with(Settings.SIGHT, 2))
                .after("R")
                .view();

        assertThat(IntStream.range(0, 10).filter(x -> !view.isSeen(x, 0))).containsExactly(4);
    }

    @Test
    void aPortalIntoAWallKeepsAMapFromBeingPlayed() {
        assertThat(Unplayable.of(TestMaps.draw(portalTo(2), "SP#X"))).contains(Unplayable.PORTAL_BLOCKED);
    }

    private static Map<Character, Feature> portalTo(int x) {
        return Map.of('P', new Feature.Portal(new Pos(x, 0)));
    }
}
