package koban.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import koban.analysis.findings.Findings;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solver;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.live.bots.PracticeBots;
import koban.live.ground.HidingGround;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class TownTest {
    private final TileMap town = MapFile.read(Path.of("../maps/town.yaml")).map();

    TownTest() throws UnreadableMapException {}

    @Test
    void threeBotsFindEveryChestInTimeInNineHuntsOfTen() {
        HidingGround ground = HidingGround.of(town);

        long cleared = IntStream.range(0, 50)
                .filter(seed -> {
                    LiveHunt hunt =
                            new Hunts(town, seed).type("host", "treasure").ticks(1).hunt;
                    PracticeBots bots = new PracticeBots(ground, seed);
                    while (hunt.running) {
                        hunt = hunt.tick(bots.orders(hunt.view(), 3)).next();
                    }
                    return hunt.chests.isEmpty();
                })
                .count();

        assertThat(cleared).isGreaterThanOrEqualTo(45);
    }

    @Test
    void cluesRunFromARegionThroughMaterialsAndBearingsToADistance() {
        var chests = IntStream.range(0, 10)
                .mapToObj(seed -> new Hunts(town, seed).type("host", "treasure").ticks(1).hunt.chests)
                .flatMap(all -> all.stream())
                .toList();

        assertThat(chests).allSatisfy(chest -> {
            assertThat(chest.clues().get(0).text()).containsPattern("the (far )?(north|south|east|west)");
            assertThat(chest.clues()).hasSizeBetween(7, 10);
        });
        assertThat(chests.stream().flatMap(chest -> chest.clues().stream()).map(Object::toString))
                .anyMatch(text -> text.endsWith("near something made of stone…"))
                .anyMatch(text -> text.contains("north of the "))
                .anyMatch(text -> text.startsWith("A crow flies"));
    }

    @Test
    void isWinnableAloneAndHasNoFindings() {
        assertThat(Solver.solve(town, Budget.of(Duration.ofMinutes(1))).route()).isNotNull();
        assertThat(Findings.of(town)).isEmpty();
    }
}
