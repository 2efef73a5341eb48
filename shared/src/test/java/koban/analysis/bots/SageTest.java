package koban.analysis.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import koban.analysis.deduction.Deduction;
import koban.analysis.fair.HintFollower.Logbook;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.Test;

class SageTest {
    private static final List<TileMap> CRYPTS = IntStream.range(0, 8)
            .mapToObj(seed -> Landscapes.withMounds(Landscapes.named("crypt"), 6, seed))
            .toList();

    @Test
    void underSightItWinsAtLeastAsOftenAsTheExplorer() {
        assertThat(wins(BotKind.SAGE)).isGreaterThanOrEqualTo(wins(BotKind.EXPLORER));
    }

    @Test
    void underSightItTakesNoCourseFromAGameThatFeltOtherWarmth() {
        TileMap map = CRYPTS.get(0).with(Settings.SIGHT, 2).with(Settings.WARMTH, List.of(4, 9, 15));
        Logbook shared = new Logbook();

        for (Pos burial : map.mounds()) {
            PlayerView alone = play(map, burial, BotKind.SAGE.create(1));
            PlayerView afterOthers = play(map, burial, BotKind.SAGE.create(1, Deduction::new, shared));

            assertThat(afterOthers.visitedSince(alone)).isEmpty();
            assertThat(afterOthers.steps()).isEqualTo(alone.steps());
        }
    }

    private static long wins(BotKind bot) {
        return CRYPTS.stream()
                .flatMap(map -> map.mounds().stream().map(burial -> play(map, burial, bot.create(1))))
                .filter(end -> end.status() == Status.WON)
                .count();
    }

    private static PlayerView play(TileMap map, Pos burial, Bot bot) {
        return Playout.play(Engine.start(map, 1, List.of(Loadout.FRESH), burial), bot, new Tally(map.area()))
                .view();
    }
}
