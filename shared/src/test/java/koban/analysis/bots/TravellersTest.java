package koban.analysis.bots;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import koban.content.Item;
import koban.content.Items;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.Test;

class TravellersTest {
    private static final TileMap GIFT = draw("S..X")
            .edit(draft -> draft.place(new Pos(1, 0), new Feature.Chest(true, List.of("whetstone"), 500, null)));

    @Test
    void onTheFirstMapTheyPlayTheGamesOfASimulation() {
        TileMap map = draw("S.....", "......", "......", "...X..").with(Settings.ENERGY, 7);

        SimulationReport alone = Simulation.run(map, BotKind.ADVENTURER, 40, 7, 1);
        SimulationReport first = Travellers.fresh(40, 7).cross(map).firstTries();

        assertThat(first.wins()).isEqualTo(alone.wins()).isStrictlyBetween(0, 40);
        assertThat(first.deaths()).isEqualTo(alone.deaths());
    }

    @Test
    void lootPilesUpAndOutlastsAMapThatCannotBeWon() {
        Travellers rich =
                Travellers.fresh(3, 1).cross(GIFT).onward().cross(GIFT).onward();
        Travellers.Crossing lost = rich.cross(draw("S#X"));

        assertThat(rich.typical().items()).extracting(Item::id).containsExactly("whetstone", "whetstone");
        assertThat(lost.firstTries().wins()).isZero();
        assertThat(lost.onward().loadouts()).isEqualTo(rich.loadouts());
    }

    @Test
    void theTypicalLootIsTheMiddleOne() {
        List<Item> one = List.of(Items.withId("whetstone").orElseThrow());
        Loadout middle = new Loadout(one, 5, 0, 0);

        assertThat(new Travellers(List.of(new Loadout(one, 9, 0, 0), new Loadout(List.of(), 99, 0, 0), middle), 1)
                        .typical())
                .isEqualTo(middle);
    }
}
