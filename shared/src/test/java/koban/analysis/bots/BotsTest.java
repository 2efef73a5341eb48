package koban.analysis.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import koban.content.Guardians;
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
import koban.rules.chest.Offer;
import koban.rules.gear.Loadout;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BotsTest {
    private static final TileMap FIELD = open(24, 24, new Pos(19, 17));

    @Property(tries = 150, seed = "1")
    void plannersEndOnAnyMapAndGiveUpOnlyWhereNoWayLeadsToTheTreasure(@ForAll long seed) {
        TileMap map = Wilds.of(seed);
        boolean unbounded = map.settings().energy() > 1_000_000;
        TileMap bare = map.with(Settings.SIGHT, null)
                .edit(draft -> map.features().forEach(placed -> draft.clear(placed.at())));
        boolean joined = new Ways(Engine.start(
                                bare.edit(draft -> draft.place(map.treasure(), new Feature.Treasure())), 0)
                        .view())
                .to(map.treasure())
                .isPresent();

        for (BotKind kind : List.of(BotKind.EXPLORER, BotKind.ADVENTURER)) {
            SimulationReport report = Simulation.run(map, kind, 3, seed, 1);

            assertThat(report.losses(Cause.HP)).isZero();
            if (unbounded) {
                assertThat(report.wins()).isEqualTo(joined ? 3 : 0);
            }
        }
    }

    @Property(tries = 60, seed = "2")
    void aRacerAlwaysHasAnAllowedActionEvenWhereItJoinsInMidGame(@ForAll long seed) {
        Game game = Engine.start(Wilds.of(seed), seed, List.of(Loadout.FRESH, Loadout.FRESH, Loadout.FRESH));
        List<Bot> bots = new ArrayList<>();
        for (int turn = 0; turn < 300 && !game.isOver(); turn++) {
            if (turn % 17 == 0) {
                bots.clear();
                for (int seat = 0; seat < 3; seat++) {
                    bots.add(BotKind.values()[(seat + turn) % 3].racer(seed + turn));
                }
            }
            Step step =
                    Engine.apply(game, bots.get(game.seat()).next(game.view()).orElseThrow());
            assertThat(step.refusal()).isNull();
            game = step.game();
        }
    }

    @Test
    void theRandomBotGivesUpOnEndlessEnergy() {
        TileMap map = TestMaps.draw("S..#X").with(Settings.ENERGY, 100_000_000);

        assertThat(Simulation.run(map, BotKind.RANDOM, 4, 1).losses(Cause.GAVE_UP))
                .isEqualTo(4);
    }

    @Test
    void theAdventurerGivesUpWhereNoFortuneBuysTheWayIn() {
        var legend = Map.<Character, Feature>of('$', new Feature.Bonus(0, 100_000_000, true));
        TileMap map = TestMaps.draw(legend, "S$.~X")
                .withSettings(settings -> settings.with(Settings.ENERGY, 5)
                        .with(Settings.MAX_ENERGY, 10)
                        .with(Settings.EXCHANGE, 1));

        assertThat(Simulation.run(map, BotKind.ADVENTURER, 2, 1).steps()).isLessThan(20_000);
    }

    @Test
    void warmthSavesTheExplorerMostOfItsSteps() {
        double deducing = Simulation.run(FIELD, BotKind.EXPLORER, 50, 1).steps();
        double sweeping = Simulation.run(FIELD.with(Settings.WARMTH, List.of()), BotKind.EXPLORER, 50, 1)
                .steps();

        assertThat(deducing).isLessThan(80).isLessThan(sweeping / 4);
    }

    @Test
    void whatIsHiddenHasNoBearingOnAChoice() {
        TileMap elsewhere = open(24, 24, new Pos(22, 21));

        assertThat(actions(FIELD, 1, 7, 12)).isEqualTo(actions(elsewhere, 2, 7, 12));
    }

    @Test
    void choicesVaryBySeed() {
        assertThat(IntStream.range(0, 20)
                        .mapToObj(seed -> actions(FIELD, 1, seed, 30))
                        .distinct())
                .hasSizeGreaterThan(17);
    }

    @Test
    void theExplorerWalksRoundDearGroundAndKnownPenalties() {
        var legend =
                Map.<Character, Feature>of('!', new Feature.Penalty(30, 0, false, false), 'o', new Feature.Sign(""));
        TileMap map = TestMaps.draw(legend, "S~!oX", "o#o#o", "ooooo");

        assertThat(Simulation.run(map, BotKind.EXPLORER, 20, 1).visits(2, 0)).isZero();
    }

    @Test
    void theExplorerFetchesABonusThatItCanSee() {
        var legend = Map.<Character, Feature>of('B', new Feature.Bonus(20, 0, false));
        TileMap map = TestMaps.draw(legend, "B.S99X").with(Settings.ENERGY, 10);

        assertThat(Simulation.run(map, BotKind.EXPLORER, 20, 1).visits(0, 0)).isEqualTo(20);
    }

    @Test
    void aTreasureUnderTheStartIsFoundAtLast() {
        TileMap map = TestMaps.draw("S..").edit(draft -> draft.place(Pos.ORIGIN, new Feature.Treasure()));

        assertThat(Simulation.run(map, BotKind.EXPLORER, 10, 1).wins()).isEqualTo(10);
    }

    @Test
    void onlyTheAdventurerOpensAChestAndBuysEnergy() {
        TileMap map = TestMaps.draw("SL9X")
                .withSettings(settings -> settings.with(Settings.ENERGY, 1).with(Settings.EXCHANGE, 1));

        assertThat(Simulation.run(map, BotKind.ADVENTURER, 10, 1).wins()).isEqualTo(10);
        assertThat(Simulation.run(map, BotKind.EXPLORER, 10, 1).losses(Cause.ENERGY))
                .isEqualTo(10);
    }

    @Test
    void theAdventurerFightsWhenFreshAndRollsWhenHurt() {
        Game fresh = Duels.facing(Guardians.withId("oni").orElseThrow(), 4);
        Game hurt = Engine.start(fresh.map(), fresh.seed(), List.of(new Loadout(List.of(), 0, 70, 0)));
        hurt = Engine.apply(hurt, hurt.view().actions().get(0)).game();

        assertThat(hurt.view().offer()).isInstanceOf(Offer.Hunter.class);
        assertThat(BotKind.ADVENTURER.create(1).next(fresh.view())).contains(new Action.Fight());
        assertThat(BotKind.ADVENTURER.create(1).next(hurt.view())).contains(new Action.RollDice());
    }

    @Test
    void anAdventurerThatCannotBeatTheGuardiansStopsCountingOnTheirRyo() {
        TileMap map = TestMaps.draw("SC....X", "##9####", "##C####")
                .withSettings(settings -> settings.with(Settings.ENERGY, 30).with(Settings.EXCHANGE, 1));

        SimulationReport strong = Simulation.run(map, BotKind.ADVENTURER, 20, 1);
        SimulationReport weak = Simulation.run(
                map.withSettings(settings -> settings.with(Settings.FLOOR, 2).with(Settings.HP, 5)),
                BotKind.ADVENTURER,
                20,
                1);

        assertThat(strong.visits(2, 2)).isEqualTo(20);
        assertThat(weak.visits(2, 2)).isZero();
    }

    @Test
    void aBotHasNothingToSayOnceTheGameIsOver() {
        Game game = Engine.start(TestMaps.draw("SX"), 1);
        Bot bot = BotKind.EXPLORER.racer(1);
        game = Engine.apply(game, bot.next(game.view()).orElseThrow()).game();

        assertThat(game.view().status()).isEqualTo(Status.WON);
        assertThat(bot.next(game.view())).isEmpty();
    }

    private static List<Action> actions(TileMap map, long gameSeed, long botSeed, int count) {
        Bot bot = BotKind.ADVENTURER.create(botSeed);
        Game game = Engine.start(map, gameSeed);
        List<Action> taken = new ArrayList<>();
        for (Optional<Action> next = bot.next(game.view());
                next.isPresent() && taken.size() < count;
                next = bot.next(game.view())) {
            taken.add(next.get());
            game = Engine.apply(game, next.get()).game();
        }
        return taken;
    }

    private static TileMap open(int width, int height, Pos treasure) {
        return TestMaps.draw(IntStream.range(0, height)
                        .mapToObj(y -> ".".repeat(width))
                        .toArray(String[]::new))
                .edit(draft -> draft.place(treasure, new Feature.Treasure()))
                .with(Settings.ENERGY, 10_000);
    }
}
