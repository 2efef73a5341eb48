package koban.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.analysis.bots.Bot;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Simulation;
import koban.analysis.fair.FairSolver;
import koban.analysis.findings.Findings;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solution;
import koban.analysis.solver.Solver;
import koban.analysis.solver.Verdict;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.Status;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The shipped campaign, followed from its first map by {@code next}. */
class CampaignTest {
    private static final Path FOLDER = Path.of("../maps");
    private static final int MORE_MAPS_THAN_THERE_ARE = 100;
    private static final double SAMPLING_ERROR = 0.04;
    private static final int TRAVELLERS = 40;
    private static final int ATTEMPTS = 6;
    private static final List<MapFile> FILES = new ArrayList<>();
    private static List<TileMap> maps;

    @BeforeAll
    static void followTheCampaign() throws UnreadableMapException {
        String name = "01-millers-meadow.yaml";
        while (name != null && FILES.size() < MORE_MAPS_THAN_THERE_ARE) {
            MapFile file = MapFile.read(FOLDER.resolve(name));
            FILES.add(file);
            name = file.map().settings().next();
        }
        maps = FILES.stream().map(MapFile::map).toList();
    }

    @Test
    void itLeadsThroughEveryNumberedMapInOrder() throws IOException {
        try (Stream<Path> all = Files.list(FOLDER)) {
            assertThat(FILES.stream().map(file -> file.path().getFileName()))
                    .hasSizeGreaterThanOrEqualTo(10)
                    .containsExactlyElementsOf(all.map(Path::getFileName)
                            .filter(name -> name.toString().matches("\\d\\d-.*"))
                            .sorted()
                            .toList());
        }
    }

    @Test
    void itRisesThroughEveryDanger() {
        assertThat(maps.stream().map(map -> map.settings().danger())).isSorted().contains(1, 2, 3, 4, 5, 6, 7);
    }

    @Test
    void everyMapHasANameADescriptionLandmarksAndSigns() {
        assertThat(maps.stream().map(map -> map.settings().name())).doesNotHaveDuplicates();
        assertThat(maps).allSatisfy(map -> {
            assertThat(map.settings().description()).isNotBlank();
            assertThat(features(map).map(Feature::type)).contains("landmark", "sign");
        });
    }

    @Test
    void theFirstMapsBringInOneKindOfChestAtATime() {
        Feature locked = new Feature.Chest(true);
        Feature hunter = new Feature.Chest(false);
        Feature ruin = new Feature.Ruin();

        assertThat(features(maps.get(0))).doesNotContain(locked, hunter, ruin);
        assertThat(features(maps.get(1))).contains(locked).doesNotContain(hunter, ruin);
        assertThat(features(maps.get(2))).contains(locked, hunter);
    }

    @Test
    void everyMapIsProvenWinnableAndHasNoFindings() {
        assertThat(FILES).allSatisfy(file -> {
            TileMap map = file.map();
            Solution solution = Solver.solve(map, Budget.ofSteps(5_000_000));

            assertThat(file.warnings()).isEmpty();
            assertThat(solution.verdict()).isEqualTo(Verdict.WINNABLE);
            assertThat(Findings.with(
                            solution,
                            FairSolver.solve(map, Budget.ofSteps(FairSolver.USUAL_STEPS)),
                            map,
                            Findings.of(map),
                            Budget.ofSteps(5_000_000)))
                    .isEmpty();
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"EXPLORER", "ADVENTURER"})
    void winRatesFallAlongIt(BotKind bot) {
        List<Double> rates = maps.stream()
                .map(map -> Simulation.run(map, bot, 200, 1).winRate())
                .toList();

        for (int i = 1; i < rates.size(); i++) {
            assertThat(rates.get(i))
                    .as("map %d of %s", i + 1, rates)
                    .isLessThanOrEqualTo(Collections.min(rates.subList(0, i)) + SAMPLING_ERROR);
        }
        assertThat(rates.get(0)).isGreaterThan(0.95);
        assertThat(rates.get(rates.size() - 1)).isBetween(0.1, 0.5);
    }

    @Test
    void winRatesFallForAnAdventurerWhoCarriesItsLootAlong() {
        List<boolean[]> journeys = IntStream.range(0, TRAVELLERS)
                .parallel()
                .mapToObj(CampaignTest::winsAtFirstTry)
                .toList();
        double[] rates = IntStream.range(0, maps.size())
                .mapToDouble(
                        i -> (double) journeys.stream().filter(won -> won[i]).count() / TRAVELLERS)
                .toArray();
        int last = rates.length - 1;

        assertThat(Arrays.stream(rates, 0, 4)).allMatch(rate -> rate >= 0.95);
        assertThat(Arrays.stream(rates, last - 3, last).average().orElseThrow()).isBetween(0.7, 0.88);
        assertThat(rates[last]).isBetween(0.5, 0.75);
    }

    /** As a player would, a traveller tries a lost map again. */
    private static boolean[] winsAtFirstTry(int traveller) {
        boolean[] wins = new boolean[maps.size()];
        Loadout loadout = Loadout.FRESH;
        for (int i = 0; i < maps.size(); i++) {
            for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
                Game game = adventure(maps.get(i), loadout, traveller * 1000L + i * 10L + attempt);
                if (game.view().status() == Status.WON) {
                    wins[i] = attempt == 0;
                    loadout = game.carryOver(0);
                    break;
                }
            }
        }
        return wins;
    }

    private static Game adventure(TileMap map, Loadout loadout, long seed) {
        Game game = Engine.start(map, seed, List.of(loadout));
        Bot bot = BotKind.ADVENTURER.create(seed);
        for (Optional<Action> next = bot.next(game.view()); next.isPresent(); next = bot.next(game.view())) {
            game = Engine.apply(game, next.get()).game();
        }
        return game;
    }

    private static Stream<Feature> features(TileMap map) {
        return map.features().stream().map(Placed::feature);
    }
}
