package koban.player.attempt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import koban.analysis.bots.BotKind;
import koban.format.UnreadableMapException;
import koban.player.levels.Level;
import koban.player.levels.ShippedMaps;
import koban.rules.Status;
import org.junit.jupiter.api.Test;

class ParTest {
    @Test
    void aGoodBlindPlayerEarnsThreeStarsOnEveryShippedMapButNotWithEveryWin() throws UnreadableMapException {
        for (Level level : ShippedMaps.all()) {
            Par par = Par.of(level.map());

            // Other seeds than the ones that set the par.
            List<Integer> stars = IntStream.range(1000, 1120)
                    .parallel()
                    .mapToObj(seed ->
                            Par.play(level.map(), seed % 2 == 0 ? BotKind.EXPLORER : BotKind.ADVENTURER, seed, 5000))
                    .filter(played -> played.game().view().status() == Status.WON)
                    .map(played -> par.stars(Score.of(played, 0).total()))
                    .toList();

            assertThat(stars).as(level.origin().name()).contains(3).anyMatch(count -> count < 3);
        }
    }
}
