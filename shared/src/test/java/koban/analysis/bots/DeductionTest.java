package koban.analysis.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import koban.analysis.deduction.Deduction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.chest.Hunt;
import koban.rules.dice.Dice;
import koban.rules.explore.Warmth;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DeductionTest {
    @Property(tries = 60, seed = "3")
    void rulesOutExactlyWhatAPatientPlayerCouldAndFollowsAnUndo(@ForAll long seed) {
        TileMap map = Wilds.of(seed);
        List<Game> history = new ArrayList<>(List.of(Engine.start(map, seed)));
        Bot bot = BotKind.ADVENTURER.racer(seed);
        Deduction deduction = new Deduction(history.get(0).view());
        Dice dice = new Dice(seed);
        Game game = history.get(0);
        for (int step = 0; step < 40 && !game.isOver(); step++) {
            game = Engine.apply(game, bot.next(game.view()).orElseThrow()).game();
            history.add(game);
            PlayerView view = (dice.chance(15) ? dice.pick(history) : game).view();

            deduction.update(view);

            assertThat(deduction.isRuledOut(map.treasure().x(), map.treasure().y()))
                    .isFalse();
            if (view.status() != Status.WON) {
                List<Pos> visited = tiles(map).stream()
                        .filter(tile -> view.isVisited(tile.x(), tile.y()))
                        .toList();
                assertThat(tiles(map))
                        .allMatch(tile -> deduction.isRuledOut(tile.x(), tile.y()) != fits(view, visited, tile));
            }
        }
    }

    private static boolean fits(PlayerView view, List<Pos> visited, Pos tile) {
        Feature feature = view.feature(tile.x(), tile.y());
        Hunt hunt = view.hunt();
        List<Integer> distances = view.settings().warmth();
        return view.cost(tile.x(), tile.y()) != TileMap.BLOCKED
                && !visited.contains(tile)
                && (feature == null || feature instanceof Feature.Treasure)
                && (hunt == null || hunt.region() == null || hunt.region().contains(tile))
                && (distances.isEmpty()
                        || visited.stream()
                                .allMatch(at -> view.warmth(at.x(), at.y()) == Warmth.at(at.stepsTo(tile), distances)));
    }

    private static List<Pos> tiles(TileMap map) {
        return IntStream.range(0, map.width() * map.height())
                .mapToObj(tile -> new Pos(tile % map.width(), tile / map.width()))
                .toList();
    }
}
