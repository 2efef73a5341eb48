package koban.analysis.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.Engine;
import org.junit.jupiter.api.Test;

class WaysTest {
    private static final Map<Character, Feature> IN_VIEW =
            Map.of('!', new Feature.Penalty(3, 0, false, false), '@', new Feature.Penalty(0, 0, true, false));

    @Test
    void takesTheCheapestWayAndNotTheShortest() {
        Ways ways = ways("S9.X", ".2..");

        assertThat(describe(ways, 2, 0)).isEqualTo("DRRU 5");
        assertThat(describe(ways, 1, 0)).isEqualTo("R 9");
        assertThat(describe(ways, 0, 0)).isEqualTo(" 0");
    }

    @Test
    void countsPenaltiesInViewAndKnowsNothingOfHiddenOnes() {
        assertThat(describe(ways("S!.X", "...."), 2, 0)).isEqualTo("DRRU 4");
        assertThat(describe(ways("S!.X"), 2, 0)).isEqualTo("RR 5");
        assertThat(describe(ways("S-.X", "...."), 2, 0)).isEqualTo("RR 2");
    }

    @Test
    void leadsToATileThatSendsTheAvatarBackButNotThroughIt() {
        Ways ways = ways("S.@.X");

        assertThat(describe(ways, 2, 0)).isEqualTo("RR 2");
        assertThat(describe(ways, 3, 0)).isEqualTo("none");
    }

    @Test
    void knowsNoWayIntoWallsPocketsOrTheDark() {
        Ways ways = ways("S.#.X");
        TileMap dark = TestMaps.draw("S...X").with(Settings.SIGHT, 2);

        assertThat(describe(ways, 2, 0)).isEqualTo("none");
        assertThat(describe(ways, 3, 0)).isEqualTo("none");
        assertThat(describe(ways, -1, 7)).isEqualTo("none");
        assertThat(describe(ways, 1, 0)).isEqualTo("R 1");
        assertThat(describe(new Ways(Engine.start(dark, 1).view()), 3, 0)).isEqualTo("none");
    }

    @Test
    void answersAnyNumberOfQuestions() {
        Ways ways = ways("S" + ".".repeat(99) + "X");

        for (int x = 1; x <= 100; x++) {
            assertThat(describe(ways, x, 0)).isEqualTo("R".repeat(x) + " " + x);
        }
    }

    private static Ways ways(String... rows) {
        return new Ways(Engine.start(TestMaps.draw(IN_VIEW, rows), 1).view());
    }

    private static String describe(Ways ways, int x, int y) {
        return ways.to(new Pos(x, y))
                .map(way -> IntStream.range(0, way.tiles().size() - 1)
                                .mapToObj(step -> String.valueOf(way.move(step).letter()))
                                .collect(Collectors.joining())
                        + " " + way.cost())
                .orElse("none");
    }
}
