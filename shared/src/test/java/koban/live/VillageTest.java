package koban.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.map.TestMaps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VillageTest {
    private final Hunts lobby = new Hunts(Hunts.town(), 1);

    @Test
    void viewersJoinAndWalkBeforeAHuntAndBeginItAtTheStart() {
        lobby.type("ann", "go north 2").type("bob", "join").seconds(3);
        assertThat(lobby.view().villagers())
                .extracting(Villager::tile)
                .containsExactly(new Pos(22, 18), new Pos(22, 20));

        lobby.type("host", "treasure").ticks(1);
        assertThat(lobby.view().villagers())
                .extracting(Villager::tile)
                .containsExactly(new Pos(22, 20), new Pos(22, 20));
    }

    @Test
    void aViewerWhoIsSilentForAWholeHuntAndTenMinutesGoesHome() {
        lobby.type("ann", "join")
                .type("bob", "join")
                .ticks(1)
                .type("host", "treasure")
                .seconds(301);
        assertThat(lobby.type("host", "treasure").seconds(301).view().villagers())
                .hasSize(2);

        lobby.type("bob", "join").ticks(1).type("host", "treasure").ticks(1);
        assertThat(lobby.view().villagers())
                .extracting(villager -> villager.viewer().name())
                .containsExactly("bob");
    }

    @ParameterizedTest
    @CsvSource({
        "go well, 8, 18",
        "go to B2, 7, 7",
        "go to the bell 1 south 2 west, 34, 21",
        "go to the well 99 west, 0, 18"
    })
    void walksToAPlaceAndStaysThere(String command, int x, int y) {
        assertThat(lobby.type("ann", command).seconds(60).tileOfFirstVillager()).isEqualTo(new Pos(x, y));
    }

    @Test
    void stopsAsNearAsItCanToAPlaceOutOfReach() {
        Hunts walled = new Hunts(TestMaps.draw("S...#..."), 1).type("ann", "go to H1");

        assertThat(walled.seconds(10).tileOfFirstVillager()).isEqualTo(new Pos(3, 0));
    }

    @Test
    void walksADiagonal() {
        Hunts field = new Hunts(TestMaps.draw("....", "....", "....", "S..."), 1).type("ann", "go northeast");

        assertThat(field.seconds(2).tileOfFirstVillager()).isEqualTo(new Pos(2, 1));
    }

    @Test
    void askingLightsUpOneVillagerOfFiveHundredForAWhile() {
        IntStream.range(0, 500).forEach(n -> lobby.type("v" + n, "go to the inn"));
        HuntView asked = lobby.seconds(20).type("v321", "me").ticks(1).view();

        assertThat(asked.villagers())
                .filteredOn(villager -> asked.glow(villager) > 0)
                .extracting(villager -> villager.viewer().name())
                .containsExactly("v321");
        HuntView later = lobby.seconds(20).view();
        assertThat(later.villagers()).allMatch(villager -> later.glow(villager) == 0);
    }
}
