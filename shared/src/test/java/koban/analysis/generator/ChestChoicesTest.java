package koban.analysis.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import koban.analysis.bots.ChestTrial;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.rules.gear.Loadout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChestChoicesTest {
    @ParameterizedTest
    @CsvSource({
        "FIGHT, EASY, 4, 7, 9, 20",
        "DICE, NORMAL, 2, 11, 8, 60",
        "BLIND, NORMAL, 2, 18, 3, 300",
        "REVEAL, EASY, 5, 2, 11, 100",
        "WALK_PAST, EASY, 2, 0, 7, 20"
    })
    void eachChoiceIsBestAtSomeChest(
            ChestTrial.Choice best, Difficulty difficulty, long seed, int x, int y, int games) {
        TileMap map = Generator.generate(20, 14, difficulty, seed);

        assertThat(ChestTrial.at(map, new Pos(x, y), List.of(Loadout.FRESH), games)
                        .best())
                .contains(best);
    }
}
