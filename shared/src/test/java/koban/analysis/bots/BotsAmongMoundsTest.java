package koban.analysis.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.Status;
import koban.rules.Step;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BotsAmongMoundsTest {
    private static final Map<Character, Feature> LEGEND =
            Map.of('P', new Feature.Portal(new Pos(4, 0)), '$', new Feature.Bonus(50, 0, false));

    @Test
    void theExplorerWalksToTheNearestMoundThatIsStillPossibleAndToNothingElse() {
        TileMap blind = TestMaps.draw(LEGEND, "o9S..o$").with(Settings.WARMTH, List.of());

        assertThat(walk(BotKind.EXPLORER, blind, 0)).isEqualTo("RRRLLLLL");
        assertThat(walk(BotKind.EXPLORER, blind.with(Settings.WARMTH, List.of(2, 5, 9)), 0))
                .isEqualTo("LL");
    }

    @Test
    void theExplorerTurnsBackAsSoonAsWarmthRulesItsMoundOut() {
        TileMap map = TestMaps.draw("o.....S....o").with(Settings.WARMTH, List.of(0, 1, 6));

        assertThat(walk(BotKind.EXPLORER, map, 0)).isEqualTo("RLLLLLLL");
    }

    @Test
    void theExplorerUsesKeysAndPortalsAndStepsBackOntoWhatItLandsOn() {
        assertThat(walk(BotKind.EXPLORER, TestMaps.draw("k.SGo"), 4)).isEqualTo("LLRRRR");
        assertThat(walk(BotKind.EXPLORER, TestMaps.draw(LEGEND, "SP##o."), 4)).isEqualTo("RRL");
        assertThat(walk(BotKind.EXPLORER, TestMaps.draw(LEGEND, "SP##X."), 4)).isEqualTo("RRL");
    }

    @Test
    void theAdventurerOpensChestsOnlyWhileThereIsSomethingToLearn() {
        TileMap map = TestMaps.draw("LS...oo").with(Settings.WARMTH, List.of());

        assertThat(walk(BotKind.ADVENTURER, map, 6)).isEqualTo("LRRRRRR");
        assertThat(walk(BotKind.ADVENTURER, TestMaps.draw("LS...o"), 5)).isEqualTo("RRRR");
    }

    @Property(tries = 200, seed = "1")
    void plannersEndOnAnyMapAndNeverGiveUpWhileAWayIsOpen(@ForAll long seed) {
        TileMap map = Wilds.withPassages(seed);

        for (BotKind kind : List.of(BotKind.EXPLORER, BotKind.ADVENTURER)) {
            Game end = play(kind, Engine.start(map, seed), new StringBuilder());

            if (!end.isOver()
                    && map.settings().energy() > 1_000_000
                    && !end.treasure().equals(map.start())) {
                Optional<Way> way = new Ways(end.view()).to(end.treasure());
                assertThat(way.filter(known -> !known.strides().isEmpty()
                                && known.strides()
                                        .get(known.strides().size() - 1)
                                        .entered()
                                        .equals(end.treasure())))
                        .isEmpty();
            }
        }
    }

    private static String walk(BotKind kind, TileMap map, int burial) {
        StringBuilder moves = new StringBuilder();
        Game end = play(kind, Engine.start(map, 1, List.of(Loadout.FRESH), new Pos(burial, 0)), moves);
        assertThat(end.view().status()).isEqualTo(Status.WON);
        return moves.toString();
    }

    private static Game play(BotKind kind, Game start, StringBuilder moves) {
        Bot bot = kind.create(start.seed());
        Game game = start;
        for (Optional<Action> next = bot.next(game.view()); next.isPresent(); next = bot.next(game.view())) {
            Step step = Engine.apply(game, next.get());
            assertThat(step.refusal()).isNull();
            assertThat(step.game().view().steps()).isLessThan(50_000);
            if (next.get() instanceof Action.Move move) {
                moves.append(move.direction().letter());
            }
            game = step.game();
        }
        return game;
    }
}
