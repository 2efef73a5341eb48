package koban.live;

import static org.assertj.core.api.Assertions.assertThat;

import koban.fields.Range;
import koban.geometry.Pos;
import koban.live.HuntEvent.Ending;
import koban.live.ground.Burials;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BurialsTest {
    private static final TileMap ROAD = TestMaps.draw("S...................");

    private final Hunts hunt = new Hunts(
                    Hunts.with(Hunts.oneChestAt(new Pos(15, 0), 2, ROAD), LiveSettings.BURIED_FOR, 60), 1)
            .type("host", "treasure");

    @Test
    void aBuriedChestIsNeitherClaimedNorLitAndThenGoesToTheNearest() {
        hunt.type("early", "go east 13").seconds(30).type("near", "go east 14").seconds(29);

        assertThat(hunt.view().sought()).singleElement().satisfies(chest -> {
            assertThat(chest.column()).isNull();
            assertThat(chest.surfacesIn()).isEqualTo(1);
        });
        assertThat(hunt.seconds(1).view().finds()).extracting("finder.name").containsExactly("near");
    }

    @Test
    void theEarlierCommandWinsATieEvenIfItIsTypedAgain() {
        hunt.type("bob", "join").ticks(1).type("ann", "go to start 15 east").type("bob", "go to start 15 east");
        hunt.seconds(3).type("ann", "go to start 15 east").seconds(20).type("ann", "go to start 15 east");

        assertThat(hunt.type("ann", "me").seconds(40).view().finds())
                .extracting("finder.name")
                .containsExactly("ann");
    }

    @Test
    void aChestThatSurfacesAloneGoesToTheFirstInRange() {
        assertThat(hunt.seconds(61).view().sought()).hasSize(1);

        assertThat(hunt.type("ann", "go east 12").seconds(7).view().finds()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"5, 300, 80, 20", "50, 60, 80, 20", "3, 10, 86400, 1", "3, 300, 1, 500", "2, 1, 5, 1"})
    void everyChestSurfacesInTimeWhateverTheSettings(int chests, int limit, int buriedFor, int clueEvery) {
        LiveSettings live = LiveSettings.DEFAULT
                .with(LiveSettings.CHESTS, new Range(chests, chests))
                .with(LiveSettings.TIME_LIMIT, limit)
                .with(LiveSettings.BURIED_FOR, buriedFor)
                .with(LiveSettings.CLUE_EVERY, clueEvery);
        TileMap field = TestMaps.draw(("S" + ".".repeat(11) + (" " + ".".repeat(12)).repeat(11)).split(" "));
        Hunts alone = new Hunts(field.with(Settings.LIVE, live), 1)
                .type("host", "treasure")
                .ticks(1);

        assertThat(alone.hunt.chests)
                .hasSize(chests)
                .allSatisfy(chest -> assertThat(chest.surfacesAt()).isBetween(chest.buriedAt() + 1, limit));
        assertThat(alone.seconds(limit).events(HuntEvent.Ended.class))
                .extracting("ending")
                .containsExactly(Ending.TIME_UP);
    }

    @Test
    void theEditorsTimesForCluesAreThoseOfTheHunt() {
        LiveSettings live = LiveSettings.FOR_NEW_MAPS.with(LiveSettings.CLUE_EVERY, 30);
        BuriedChest chest = new Hunts(Hunts.town().with(Settings.LIVE, live), 1)
                .type("host", "treasure")
                .ticks(1)
                .hunt
                .chests
                .get(0);

        assertThat(chest.clues()).hasSize(4);
        for (int clue = 1; clue < 4; clue++) {
            int second = Burials.of(live).secondOfClue(clue, 4);
            assertThat(chest.publicly(second - 1, live, false).clues()).hasSize(clue);
            assertThat(chest.publicly(second, live, false).clues()).hasSize(clue + 1);
        }
    }

    @Test
    void chestsAreBuriedOneAfterAnother() {
        LiveSettings live = LiveSettings.FOR_NEW_MAPS.with(LiveSettings.CHESTS, new Range(3, 3));
        Hunts three = new Hunts(ROAD.with(Settings.LIVE, live), 1).type("host", "treasure");

        assertThat(three.seconds(79).view().sought())
                .extracting(HuntView.Sought::surfacesIn)
                .containsExactly(1);
        assertThat(three.view().chestsToCome()).isEqualTo(2);
        assertThat(three.seconds(1).view().sought())
                .extracting(HuntView.Sought::surfacesIn)
                .containsExactly(0, 80);
    }
}
