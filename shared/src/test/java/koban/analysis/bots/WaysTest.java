package koban.analysis.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Collectors;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.Status;
import koban.rules.action.Action;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WaysTest {
    private static final Map<Character, Feature> IN_VIEW = Map.of(
            'P',
            new Feature.Portal(new Pos(4, 0)),
            '!',
            new Feature.Penalty(3, 0, false, false),
            '@',
            new Feature.Penalty(0, 0, true, false));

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

    @Test
    void fetchesAKeyForAGateWhereThatIsCheapestAndPaysAPenaltyOnce() {
        assertThat(describe(ways("kSG.X", "#999#"), 3, 0)).isEqualTo("LRRR 4");
        assertThat(describe(ways("k!SG.X"), 4, 0)).isEqualTo("LLRRRR 9");
        assertThat(describe(ways("SG.kX"), 2, 0)).isEqualTo("none");
    }

    @Test
    void goesThroughAPortalAndWalksOntoAFeatureThatItLandsOn() {
        assertThat(describe(ways("SP##..X"), 4, 0)).isEqualTo("R 1");
        assertThat(describe(ways("SP##..X"), 5, 0)).isEqualTo("RR 2");
        assertThat(describe(ways("SP##o.o"), 4, 0)).isEqualTo("RRL 3");
        assertThat(describe(ways("SP.#..X"), 2, 0)).isEqualTo("none");
    }

    @Property(tries = 60, seed = "1")
    void aWayToAMoundCostsTheLeastThatTheEngineAllows(@ForAll long seed) {
        TileMap wild = Wilds.withPassages(seed).with(Settings.SIGHT, null).with(Settings.ENERGY, 1_000_000);
        TileMap map = wild.edit(draft -> wild.features().stream()
                .filter(placed ->
                        placed.feature() instanceof Feature.Bonus || placed.feature() instanceof Feature.Penalty)
                .forEach(placed -> draft.clear(placed.at())));
        Assume.that(!map.mounds().isEmpty());
        Game start = Engine.start(map, seed);
        Assume.that(!start.isOver() && !start.treasure().equals(map.start()));

        Optional<Way> way = new Ways(start.view()).to(start.treasure());
        Game walked = start;
        for (Direction move : way.map(Way::moves).orElse(List.of())) {
            walked = Engine.apply(walked, new Action.Move(move)).game();
        }

        Optional<Long> paid = walked.view().status() == Status.WON ? way.map(Way::cost) : Optional.empty();
        assertThat(paid).isEqualTo(cheapestWin(start));
    }

    private static Optional<Long> cheapestWin(Game start) {
        var open = new PriorityQueue<Game>(
                Comparator.comparing(game -> -game.view().energy()));
        Set<List<Object>> done = new HashSet<>();
        for (Game game = start; game != null; game = open.poll()) {
            if (game.view().status() == Status.WON) {
                return Optional.of((long) start.view().energy() - game.view().energy());
            }
            if (done.add(List.of(game.view().at(), game.view().keys()))) {
                for (Direction move : Direction.ALL) {
                    open.add(Engine.apply(game, new Action.Move(move)).game());
                }
            }
        }
        return Optional.empty();
    }

    private static Ways ways(String... rows) {
        return new Ways(Engine.start(TestMaps.draw(IN_VIEW, rows), 1).view());
    }

    private static String describe(Ways ways, int x, int y) {
        return ways.to(new Pos(x, y))
                .map(way -> way.moves().stream()
                                .map(move -> String.valueOf(move.letter()))
                                .collect(Collectors.joining())
                        + " " + way.cost())
                .orElse("none");
    }
}
