package koban.live.ground;

import static org.assertj.core.api.Assertions.assertThat;

import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.dice.Dice;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RouterTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void everyWayIsAsCheapAsAFullSearchFinds(int seed) {
        TileMap map = noise(new Dice(seed));
        Router router = new Router(map);
        int[] goals = {0};

        new Walks(map).explore(map.start(), (goal, least) -> {
            Pos at = map.start();
            int effort = 0;
            for (Direction step : router.between(at, goal).steps()) {
                at = at.step(step);
                assertThat(map.cost(at)).isNotEqualTo(TileMap.BLOCKED);
                effort += Walks.slowness(map, at);
            }
            assertThat(at).isEqualTo(goal);
            assertThat(effort).isEqualTo(least);
            goals[0]++;
            return false;
        });

        assertThat(goals[0]).isGreaterThan(100);
    }

    private static TileMap noise(Dice dice) {
        return TileMap.blank(20, 20, Settings.named("Noise"), Palette.DEFAULT).edit(draft -> {
            for (int i = 0; i < 400; i++) {
                draft.terrain(i % 20, i / 20, dice.pick(Terrain.BUILT_IN));
            }
            draft.terrain(10, 10, Terrain.PATH);
            draft.start(new Pos(10, 10));
        });
    }
}
