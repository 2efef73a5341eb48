package koban.player.attempt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.analysis.bots.BotKind;
import koban.format.MapFile;
import koban.map.TileMap;
import koban.player.levels.Level;
import koban.player.levels.ShippedMaps;
import koban.rules.Status;
import org.junit.jupiter.api.Test;

class ParTest {
    /** The campaign of the first release, whose maps all have a fixed treasure. */
    private static final Path RELEASED = Path.of("src/test/resources/koban/player/attempt/released");

    @Test
    void aGoodBlindPlayerEarnsThreeStarsOnEveryFixedMapButNotWithEveryWin() throws Exception {
        List<TileMap> maps = new ArrayList<>(ShippedMaps.all().stream()
                .map(Level::map)
                .filter(map -> map.treasure() != null)
                .toList());
        for (Path file : released()) {
            maps.add(MapFile.read(file).map());
        }
        for (TileMap map : maps) {
            Par par = Par.of(map);

            // Other seeds than the ones that set the par.
            List<Integer> stars = IntStream.range(1000, 1120)
                    .parallel()
                    .mapToObj(seed -> Par.play(map, seed % 2 == 0 ? BotKind.EXPLORER : BotKind.ADVENTURER, seed, 5000))
                    .filter(played -> played.game().view().status() == Status.WON)
                    .map(played -> par.stars(Score.of(played).total()))
                    .toList();

            assertThat(stars).as(map.settings().name()).contains(3).anyMatch(count -> count < 3);
        }
    }

    @Test
    void theCampaignKeepsTheFileNamesUnderWhichStarsAreStored() throws Exception {
        assertThat(ShippedMaps.all())
                .filteredOn(Level::isInCampaign)
                .extracting(level -> level.origin().name())
                .containsExactlyElementsOf(released().stream()
                        .map(file -> file.getFileName().toString())
                        .toList());
    }

    private static List<Path> released() throws IOException {
        try (Stream<Path> files = Files.list(RELEASED)) {
            return files.sorted().toList();
        }
    }
}
