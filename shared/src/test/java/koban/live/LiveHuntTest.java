package koban.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.live.HuntEvent.Ending;
import koban.live.HuntEvent.Refusal;
import koban.live.ground.HidingGround;
import koban.map.Feature;
import koban.map.LiveSettings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.dice.Dice;
import org.junit.jupiter.api.Test;

class LiveHuntTest {
    private static final String ROAD = "S...................";

    @Test
    void onlyAModeratorStartsAHuntAndNeverASecond() {
        var hunt = new Hunts(TestMaps.draw(ROAD), 1);

        assertThat(hunt.type("ann", "treasure").ticks(1).view().running()).isFalse();
        hunt.type("host", "treasure stop").type("host", "treasure").type("host", "treasure");
        assertThat(hunt.type("ann", "treasure stop").ticks(1).view().running()).isTrue();
        assertThat(hunt.events(HuntEvent.Refused.class))
                .extracting(HuntEvent.Refused::why)
                .containsExactly(
                        Refusal.NOT_A_MODERATOR, Refusal.NOT_RUNNING, Refusal.ALREADY_RUNNING, Refusal.NOT_A_MODERATOR);
    }

    @Test
    void gatesStandOpenAndPortalsArePlainGround() {
        TileMap map = TestMaps.draw(Map.of('P', new Feature.Portal(Pos.ORIGIN)), "SGP....");

        assertThat(HidingGround.of(map).tiles())
                .isNotEmpty()
                .isEqualTo(HidingGround.of(TestMaps.draw("S......")).tiles());
    }

    @Test
    void hidesThreeToFiveChests() {
        assertThat(IntStream.range(0, 30)
                        .mapToObj(seed -> new Hunts(TestMaps.draw(ROAD), seed)
                                .type("host", "treasure")
                                .ticks(1)
                                .view()
                                .chestCount()))
                .containsOnly(3, 4, 5);
    }

    @Test
    void refusesAMapWithTooLittleRoom() {
        var hunt = new Hunts(TestMaps.draw("S.....#......"), 1)
                .type("host", "treasure")
                .ticks(1);

        assertThat(hunt.events).singleElement().extracting("why").isEqualTo(Refusal.NO_ROOM);
    }

    @Test
    void walksSoManyTilesOrUntilStopped() {
        var hunt = Hunts.withChestAt(19, 0, ROAD);

        assertThat(hunt.type("ann", "go east 3").seconds(5).tileOfFirstVillager())
                .isEqualTo(new Pos(3, 0));
        hunt.type("ann", "go east").seconds(2).type("ann", "go stop").seconds(5);
        assertThat(hunt.tileOfFirstVillager()).isEqualTo(new Pos(7, 0));
    }

    @Test
    void costlyGroundSlowsAVillagerButNeverHoldsItForLong() {
        var hunt = Hunts.withChestAt(12, 0, "S44444444....").type("ann", "go e");
        TileMap mire = TestMaps.draw(ROAD).edit(draft -> draft.cost(1, 0, 9_999));
        var mired = new Hunts(Hunts.oneChestAt(new Pos(19, 0), 2, mire), 1).type("host", "treasure");

        assertThat(hunt.seconds(6).tileOfFirstVillager()).isEqualTo(new Pos(3, 0));
        assertThat(mired.type("ann", "go e").seconds(9).tileOfFirstVillager()).isEqualTo(new Pos(3, 0));
    }

    @Test
    void repeatingACommandDoesNotHoldAVillagerBack() {
        var hunt = Hunts.withChestAt(19, 0, ROAD);
        for (int tick = 0; tick < 60; tick++) {
            hunt.type("ann", "go e").ticks(1);
        }

        assertThat(hunt.tileOfFirstVillager()).isEqualTo(new Pos(6, 0));
    }

    @Test
    void takesBackAStepBarelyBegun() {
        var hunt = Hunts.withChestAt(9, 0, "S~........").type("ann", "go e").seconds(1);

        assertThat(hunt.type("ann", "go stop").seconds(9).tileOfFirstVillager()).isEqualTo(Pos.ORIGIN);
    }

    @Test
    void stepsAroundASmallObstacleAndStopsAtADeadEnd() {
        var hunt = Hunts.withChestAt(
                0,
                8,
                "..#...#.", //
                "S.#...#.",
                "......#.",
                "......#.",
                "......#.",
                "......#.",
                "........",
                "........",
                "........");

        assertThat(hunt.type("ann", "go e").seconds(20).tileOfFirstVillager()).isEqualTo(new Pos(5, 2));
        assertThat(hunt.view().villagers().get(0).isWalking()).isFalse();
    }

    @Test
    void theColumnLightsAtEightTilesAndStaysLit() {
        var hunt = Hunts.withChestAt(12, 0, ROAD);

        assertThat(hunt.type("ann", "go e 3").seconds(3).view().sought().get(0).column())
                .isNull();
        hunt.type("ann", "go e 1").seconds(1).type("ann", "go w").seconds(3);
        assertThat(hunt.view().sought().get(0).column()).isEqualTo(new Pos(12, 0));
    }

    @Test
    void claimsWithinThreeTilesAsTheCrowFlies() {
        var hunt = Hunts.withChestAt(6, 2, "S.......", "####.###", "........");

        assertThat(hunt.type("ann", "go e 3").seconds(3).view().finds()).isEmpty();
        assertThat(hunt.type("ann", "go e 1").seconds(1).view().finds())
                .singleElement()
                .extracting(find -> find.finder().name(), Find::chest, Find::loot)
                .containsExactly("ann", 1, new Loot("diamond", 2));
        assertThat(hunt.events(HuntEvent.Ended.class).get(0).ending()).isEqualTo(Ending.ALL_FOUND);
    }

    @Test
    void inOneTickTheNearerWinsAndThenTheEarlierCommand() {
        String[] field = {"S.......", "........", "........"};
        var level = Hunts.withChestAt(7, 0, field).type("ann", "go stop").ticks(1);
        var apart = Hunts.withChestAt(7, 2, field)
                .type("bob", "go s 2")
                .type("ann", "go e 1")
                .seconds(3);

        level.type("bob", "go e").type("ann", "go e").seconds(5);
        apart.type("bob", "go e").type("ann", "go e").seconds(5);

        assertThat(level.view().finds().get(0).finder().name()).isEqualTo("bob");
        assertThat(apart.view().finds().get(0).finder().name())
                .as("at 2.83 tiles, not 3")
                .isEqualTo("ann");
    }

    @Test
    void tellsCluesEveryThirtySecondsAndEndsAfterFiveMinutes() {
        var hunt = Hunts.withChestAt(19, 0, ROAD).ticks(300 * LiveHunt.TICKS_PER_SECOND - 1);

        assertThat(hunt.view().running()).isTrue();
        assertThat(hunt.ticks(1).events(HuntEvent.Ended.class).get(0).ending()).isEqualTo(Ending.TIME_UP);
        assertThat(hunt.events(HuntEvent.CluesTold.class))
                .extracting(told -> told.hunt().secondsLeft())
                .containsExactly(300, 270, 240, 210, 180, 150, 120, 90, 60, 30);
    }

    @Test
    void aTickLeavesItsStateAsItWas() {
        var hunt = Hunts.withChestAt(19, 0, ROAD).type("ann", "go e").ticks(1);
        LiveHunt before = hunt.hunt;
        List<Villager> villagers = List.copyOf(before.view().villagers());

        hunt.type("bob", "go e").seconds(20);

        assertThat(before.view().villagers()).isEqualTo(villagers);
        assertThat(before.view().finds()).isEmpty();
    }

    @Test
    void theCrowdIsBounded() {
        var hunt = Hunts.withChestAt(19, 0, ROAD);
        IntStream.range(0, Marshal.MOST_VILLAGERS + 5).forEach(n -> hunt.type("v" + n, "go e"));

        assertThat(hunt.ticks(1).view().villagers()).hasSize(50_000);
    }

    @Test
    void lootFollowsTheWeightsAndCounts() {
        Dice dice = new Dice(1);
        List<Loot> rolled = new ArrayList<>();
        IntStream.range(0, 5_000).forEach(n -> rolled.add(Loot.roll(LiveSettings.DEFAULT.loot(), dice)));

        assertThat(rolled).filteredOn("item", "golden koban").hasSizeBetween(420, 580);
        assertThat(rolled).filteredOn("item", "diamond").hasSizeBetween(1_380, 1_620);
        assertThat(rolled).filteredOn("item", "emerald").extracting(Loot::count).containsOnly(2, 3, 4, 5, 6);
    }

    @Test
    void standingsPutTheMostChestsFirstAndThenWhoeverGotThereFirst() {
        List<Find> finds = List.of("ann", "bob", "cy", "bob", "ann").stream()
                .map(name -> new Find(1, Pos.ORIGIN, Viewer.Origin.LOCAL.viewer(name, name), new Loot("x", 1), 0))
                .toList();

        assertThat(Standing.of(finds))
                .extracting(standing -> standing.viewer().name() + standing.chests())
                .containsExactly("bob2", "ann2", "cy1");
    }
}
