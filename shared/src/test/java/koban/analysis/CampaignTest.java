package koban.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.analysis.bots.Bot;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.ChestTrial;
import koban.analysis.bots.ChestTrial.Choice;
import koban.analysis.bots.Simulation;
import koban.analysis.bots.Travellers;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.FairSolver;
import koban.analysis.fair.Fairness;
import koban.analysis.findings.Findings;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Solution;
import koban.analysis.solver.Solver;
import koban.analysis.solver.Verdict;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.Status;
import koban.rules.action.Action;
import koban.rules.gear.Loadout;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped campaign, followed from its first map by {@code next}. */
class CampaignTest {
    private static final Path FOLDER = Path.of("../maps");
    private static final int MORE_MAPS_THAN_THERE_ARE = 100;
    private static final Path MANUAL = Path.of("../docs/shipped-campaign.md");
    private static final int TRAVELLERS = 100;
    private static final List<Showcase> SHOWCASES = List.of(
            new Showcase(2, new Pos(7, 6), Choice.REVEAL),
            new Showcase(4, new Pos(5, 11), Choice.BLIND),
            new Showcase(4, new Pos(10, 11), Choice.FIGHT),
            new Showcase(5, new Pos(10, 7), Choice.WALK_PAST),
            new Showcase(11, new Pos(10, 8), Choice.DICE));
    private static final List<Travellers> ARRIVALS = new ArrayList<>();
    private static final List<Double> ADVENTURER_RATES = new ArrayList<>();
    private static final List<MapFile> FILES = new ArrayList<>();
    private static List<TileMap> maps;

    /** A chest that was laid out to make one choice the best, on the map of this number. */
    private record Showcase(int map, Pos chest, Choice best) {}

    @BeforeAll
    static void followTheCampaign() throws UnreadableMapException {
        String name = "01-millers-meadow.yaml";
        while (name != null && FILES.size() < MORE_MAPS_THAN_THERE_ARE) {
            MapFile file = MapFile.read(FOLDER.resolve(name));
            FILES.add(file);
            name = file.map().settings().next();
        }
        maps = FILES.stream().map(MapFile::map).toList();
        Travellers party = Travellers.fresh(TRAVELLERS, 1);
        for (TileMap map : maps) {
            ARRIVALS.add(party);
            Travellers.Crossing crossing = party.cross(map);
            ADVENTURER_RATES.add(crossing.firstTries().winRate());
            party = crossing.onward();
        }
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
            assertThat(Findings.with(solution, fairReport(map), map, Findings.of(map), Budget.ofSteps(5_000_000)))
                    .isEmpty();
        });
    }

    @Test
    void allButTwoAreFairAndOfThoseOneIsAPlainGridAndOneHasSight() {
        assertThat(withMounds()).hasSizeGreaterThanOrEqualTo(10).allSatisfy(map -> {
            assertThat(fairReport(map).fairness()).isEqualTo(Fairness.FAIR);
            assertThat(winRate(map, BotKind.SAGE)).isOne();
        });
        assertThat(maps)
                .filteredOn(map -> map.treasure() != null)
                .extracting(map -> map.settings().sight() != null)
                .containsExactly(false, true);
    }

    @Test
    void oneKeyComesBeforeSeveralAndPortalsComeInBetween() {
        assertThat(List.of(firstWith("key", 1), firstWith("portal", 1), firstWith("key", 2)))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(firstWith("gate", 1)).isEqualTo(firstWith("key", 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"key", "portal", "bonus"})
    void noFairMapHasThemOnlyForShow(String type) {
        assertThat(withMounds())
                .filteredOn(map -> features(map).map(Feature::type).anyMatch(type::equals))
                .isNotEmpty()
                .allSatisfy(map -> {
                    TileMap without = map.edit(draft -> map.features().stream()
                            .filter(placed -> placed.feature().type().equals(type))
                            .forEach(placed -> draft.clear(placed.at())));

                    assertThat(fairReport(without).fairness()).isEqualTo(Fairness.UNFAIR);
                });
    }

    @Test
    void theFirstMapLeavesSomethingToWorkOutUnderEveryMound() {
        TileMap first = maps.get(0);

        assertThat(first.mounds())
                .allSatisfy(burial -> assertThat(Engine.start(first, 1, List.of(Loadout.FRESH), burial)
                                .view()
                                .mounds())
                        .hasSizeGreaterThan(1));
    }

    /** With so little to spare, a step aside to read one would cost the sure win. */
    @Test
    void signsStandOnACarefulPlayersWay() {
        assertThat(withMounds()).allSatisfy(map -> {
            List<List<Pos>> ways = map.mounds().stream()
                    .map(burial -> play(map, burial, BotKind.SAGE.create(1)).stream()
                            .map(game -> game.view().at())
                            .toList())
                    .toList();

            assertThat(map.features())
                    .filteredOn(placed -> placed.feature() instanceof Feature.Sign)
                    .allSatisfy(sign -> assertThat(ways)
                            .as(map.settings().name() + " " + sign.at())
                            .filteredOn(way -> way.contains(sign.at()))
                            .hasSizeGreaterThanOrEqualTo(ways.size() * 3 / 4));
        });
    }

    @Test
    void theExplorerWinsLessOnEachFairMap() {
        List<Double> rates =
                withMounds().stream().map(map -> winRate(map, BotKind.EXPLORER)).toList();

        assertThat(rates).isSortedAccordingTo(Comparator.reverseOrder()).doesNotHaveDuplicates();
        assertThat(rates.get(0)).isGreaterThanOrEqualTo(0.8);
        assertThat(rates.get(rates.size() - 1)).isBetween(0.2, 0.45);
    }

    @Test
    void fromTheFifthMapLootIsNotEnoughThoughEnergyStaysAffordable() {
        assertThat(ADVENTURER_RATES.subList(4, maps.size())).allMatch(rate -> rate >= 0.5 && rate <= 0.85);
        assertThat(maps.subList(4, maps.size())).extracting(TileMap::settings).allSatisfy(settings -> {
            assertThat(settings.energyForSale()).isPositive();
            assertThat(settings.exchange()).isLessThanOrEqualTo(60);
        });
    }

    @Test
    void eachChoiceIsClearlyTheBestAtSomeChestAsTheManualSays() throws IOException {
        List<String> rows = new ArrayList<>();
        for (Showcase at : SHOWCASES) {
            ChestTrial trial = ChestTrial.at(
                    maps.get(at.map - 1), at.chest, ARRIVALS.get(at.map - 1).loadouts(), TRAVELLERS);
            rows.add(row(at, trial));

            assertThat(trial.best()).as(row(at, trial)).contains(at.best);
        }

        assertThat(SHOWCASES).extracting(Showcase::best).contains(Choice.values());
        assertThat(Files.readAllLines(MANUAL))
                .filteredOn(line -> line.matches("\\| Map \\d.*"))
                .containsExactlyElementsOf(rows);
    }

    @Test
    void theManualHasTheMeasuredRates() throws IOException {
        assertThat(Files.readAllLines(MANUAL))
                .filteredOn(line -> line.matches("\\| \\d+ \\|.*%.*"))
                .containsExactlyElementsOf(IntStream.range(0, maps.size())
                        .mapToObj(CampaignTest::row)
                        .toList());
    }

    private static String row(Showcase at, ChestTrial trial) {
        return Stream.of(Choice.values())
                .map(choice -> trial.worths().containsKey(choice)
                        ? String.format(Locale.ROOT, choice == at.best ? "**%.2f**" : "%.2f", trial.mean(choice))
                        : "–")
                .collect(Collectors.joining(" | ", "| Map " + at.map + ", " + at.chest + " | ", " |"));
    }

    private static String row(int index) {
        TileMap map = maps.get(index);
        Settings settings = map.settings();
        boolean mounds = map.treasure() == null;
        return String.format(
                Locale.ROOT,
                "| %d | %d | %d | %s | %s | %s | %.0f%% | %.0f%% |",
                index + 1,
                settings.danger(),
                settings.energy(),
                mounds ? fairReport(map).fairEnergy() : "–",
                settings.energyForSale(),
                mounds ? Math.round(100 * winRate(map, BotKind.SAGE)) + "%" : "–",
                100
                        * (mounds
                                ? winRate(map, BotKind.EXPLORER)
                                : Simulation.run(map, BotKind.EXPLORER, 200, 1).winRate()),
                100 * ADVENTURER_RATES.get(index));
    }

    /** Exact for a bot whose game the burial alone decides. */
    private static double winRate(TileMap map, BotKind kind) {
        return (double) map.mounds().stream()
                        .filter(burial -> wins(map, burial, kind.create(1)))
                        .count()
                / map.mounds().size();
    }

    private static boolean wins(TileMap map, Pos burial, Bot bot) {
        List<Game> steps = play(map, burial, bot);
        return steps.get(steps.size() - 1).view().status() == Status.WON;
    }

    private static List<Game> play(TileMap map, Pos burial, Bot bot) {
        Game game = Engine.start(map, 1, List.of(Loadout.FRESH), burial);
        List<Game> steps = new ArrayList<>(List.of(game));
        for (Optional<Action> next = bot.next(game.view()); next.isPresent(); next = bot.next(game.view())) {
            game = Engine.apply(game, next.get()).game();
            steps.add(game);
        }
        return steps;
    }

    private static FairReport fairReport(TileMap map) {
        return FairSolver.solve(map, Budget.ofSteps(FairSolver.USUAL_STEPS));
    }

    private static List<TileMap> withMounds() {
        return maps.stream().filter(map -> map.treasure() == null).toList();
    }

    private static int firstWith(String type, int count) {
        return IntStream.range(0, maps.size())
                .filter(i -> features(maps.get(i))
                                .map(Feature::type)
                                .filter(type::equals)
                                .count()
                        >= count)
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Feature> features(TileMap map) {
        return map.features().stream().map(Placed::feature);
    }
}
