package koban.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import koban.analysis.findings.Findings;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solver;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.geometry.Pos;
import koban.live.clues.Clue;
import koban.live.ground.HidingGround;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TownTest {
    private final TileMap town = MapFile.read(Path.of("../maps/town.yaml")).map();

    private final int halfTheLimit = town.settings().live().timeLimit() / 2;

    TownTest() throws UnreadableMapException {}

    @ParameterizedTest
    @CsvSource({"3, 20", "35, 3"})
    void aCrowdThatSeesTheStreamLateFindsEveryChestInNineHuntsOfTen(int crowd, int hunts) {
        CrowdTrial trial = CrowdTrial.of(town, crowd, 0, hunts);

        assertThat(trial.cleared()).isGreaterThanOrEqualTo(0.9);
        assertThat(trial.medianSeconds()).isGreaterThanOrEqualTo(halfTheLimit);
    }

    @ParameterizedTest
    @CsvSource({"2, 8", "18, 4", "250, 2"})
    void readersWinMostChestsAgainstAsManyWhoIgnoreTheClues(int each, int hunts) {
        CrowdTrial trial = CrowdTrial.of(town, each, each, hunts);

        assertThat(trial.wonByReaders()).isGreaterThan(0.5);
        assertThat(trial.medianSeconds()).isGreaterThanOrEqualTo(halfTheLimit);
    }

    @Test
    void withoutBurialsACrowdTramplesTheChests() {
        TileMap unburied = Hunts.with(town, LiveSettings.BURIED_FOR, 0);

        assertThat(CrowdTrial.of(unburied, 18, 18, 4).medianSeconds()).isLessThan(halfTheLimit);
    }

    @Test
    void cluesRunFromARegionThroughMaterialsAndBearingsToADistance() {
        TileMap unburied = town.with(Settings.LIVE, LiveSettings.DEFAULT);
        var chests = IntStream.range(0, 10)
                .mapToObj(seed ->
                        new Hunts(unburied, seed).type("host", "treasure").ticks(1).hunt.chests)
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
    void aBuriedChestsCluesRunFromARegionToFiveTilesBeforeItSurfaces() {
        List<Pos> tiles = HidingGround.of(town).tiles();

        for (int seed = 0; seed < 10; seed++) {
            for (BuriedChest chest :
                    new Hunts(town, seed).type("host", "treasure").ticks(1).hunt.chests) {
                List<Clue> clues = chest.publicly(
                                chest.surfacesAt() - 20, town.settings().live(), false)
                        .clues();
                assertThat(clues).hasSize(4);
                assertThat(clues.get(0).text()).containsPattern("the (far )?(north|south|east|west)");
                assertThat(tiles)
                        .filteredOn(tile -> clues.get(3).fits(town, tile))
                        .contains(chest.at())
                        .hasSizeBetween(2, 5);
            }
        }
    }

    @Test
    void isWinnableAloneAndHasNoFindings() {
        assertThat(Solver.solve(town, Budget.of(Duration.ofMinutes(1))).route()).isNotNull();
        assertThat(Findings.of(town)).isEmpty();
    }
}
