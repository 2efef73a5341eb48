package koban.analysis.fair;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import koban.analysis.bots.Bot;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Sage;
import koban.analysis.bots.Simulation;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Pace;
import koban.analysis.solver.SeededMaps;
import koban.content.Items;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.Status;
import koban.rules.Step;
import koban.rules.action.Action;
import koban.rules.action.ActionText;
import koban.rules.dice.Dice;
import koban.rules.gear.Loadout;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HintsTest {
    private static final TileMap FORK =
            draw("o.S...o").with(Settings.WARMTH, List.of()).with(Settings.ENERGY, 8);

    @ParameterizedTest
    @MethodSource("koban.analysis.fair.FairCases#names")
    void sageWinsEveryGameOnACertifiedCase(String name) {
        assertThat(Simulation.run(FairCases.named(name), BotKind.SAGE, 100, 1).wins())
                .isEqualTo(100);
    }

    @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
    void hintsAreSureAndWinEveryGameOnAFairMapWithOrWithoutItems(@ForAll long seed) {
        TileMap drawn = SeededMaps.mounded(seed);
        Integer enough =
                FairSolver.solve(drawn, Budget.ofSteps(FairSolver.USUAL_STEPS)).enough();
        if (enough == null) {
            return;
        }
        TileMap map = drawn.with(Settings.ENERGY, enough + (seed % 2 == 0 ? 0 : 20));
        Loadout loadout = seed % 3 == 0 ? new Loadout(Items.all(), 0, 0, 0) : Loadout.FRESH;
        for (Pos burial : map.mounds()) {
            List<PlayerView> views = follow(Engine.start(map, seed, List.of(loadout), burial));

            assertThat(views.get(views.size() - 1).status()).isEqualTo(Status.WON);
            assertThat(Review.of(views).wasSureThroughout()).isTrue();
        }
    }

    /** Whatever a player does, chests and fights included, a hint that says so leads to a win. */
    @Property(tries = 300, seed = "2", shrinking = ShrinkingMode.OFF)
    void sureHintKeepsItsPromiseAfterAnyPlay(@ForAll long seed) {
        Dice dice = new Dice(seed);
        TileMap drawn = SeededMaps.mounded(seed).with(Settings.TIMER, null);
        TileMap map = drawn.with(Settings.ENERGY, 45).edit(draft -> {
            for (int i = 0; i < 8; i++) {
                Pos at = new Pos(dice.below(drawn.width()), dice.below(drawn.height()));
                if (drawn.feature(at) == null) {
                    draft.place(at, new Feature.Chest(false));
                }
            }
        });
        Game game = Engine.start(map, seed);
        for (int i = dice.below(25); i > 0 && !game.isOver(); i--) {
            game = Engine.apply(game, dice.pick(game.view().actions())).game();
        }
        boolean sure = Hints.of(game.view()).map(Hint::sure).orElse(false);

        List<PlayerView> views = follow(game);

        assertThat(!sure || views.get(views.size() - 1).status() == Status.WON).isTrue();
    }

    /** Games that differ in the burial, the rolls and where hidden tiles lie get the same hint until they look different. */
    @Property(tries = 300, seed = "3", shrinking = ShrinkingMode.OFF)
    void hintNeverDependsOnASecret(@ForAll long seed) {
        TileMap drawn = SeededMaps.mounded(seed).with(Settings.SIGHT, seed % 4 == 0 ? 2 : null);
        Map<List<Object>, Hint> byKnowledge = new HashMap<>();
        Dice dice = new Dice(seed);
        for (Pos burial : drawn.mounds()) {
            for (TileMap map : List.of(drawn, withHiddenTilesMoved(drawn, dice))) {
                for (PlayerView view : follow(Engine.start(map, dice.nextLong(), List.of(Loadout.FRESH), burial))) {
                    Hints.of(view)
                            .ifPresent(hint -> assertThat(byKnowledge.computeIfAbsent(knowledge(view), first -> hint))
                                    .isEqualTo(hint));
                }
            }
        }
    }

    @Property(tries = 300, seed = "4", shrinking = ShrinkingMode.OFF)
    void sageDoesJustWhatTheHintsSay(@ForAll long seed) {
        TileMap map = SeededMaps.mounded(seed).with(Settings.SIGHT, seed % 4 == 0 ? 2 : null);
        Bot sage = BotKind.SAGE.create(seed);
        for (PlayerView view : follow(Engine.start(map, seed))) {
            sage.next(view)
                    .ifPresent(action -> assertThat(action)
                            .isEqualTo(Hints.of(view).orElseThrow().action()));
        }
    }

    @Test
    void hintsNeverComeBackToATileWithNothingNewLearnt() {
        TileMap land = FairCases.named("mounds-20-12-1");
        for (int energy : List.of(land.settings().energy() + 50, land.settings().energy() - 20)) {
            for (int seed = 0; seed < 6; seed++) {
                Set<List<Object>> met = new HashSet<>();
                for (PlayerView view : follow(Engine.start(land.with(Settings.ENERGY, energy), seed))) {
                    // With the last few points, only the steps that they pay for are left.
                    assertThat(view.energy() < 5 || met.add(List.of(view.at(), view.mounds(), view.reserve())))
                            .isTrue();
                }
            }
        }
    }

    @Test
    void withoutASureWinItGoesWhereMostMoundsAre() {
        TileMap map = draw("o.S..ooo").with(Settings.WARMTH, List.of()).with(Settings.ENERGY, 5);

        assertThat(Hints.of(Engine.start(map, 1).view())).contains(new Hint(new Action.Move(Direction.RIGHT), false));
    }

    @Test
    void underSightItExploresAndPromisesNothing() {
        Game game = Engine.start(draw("S..#...", ".k.G...", "...#..o").with(Settings.SIGHT, 1), 1);

        assertThat(Hints.outlook(game.view())).isEqualTo(Outlook.UNKNOWN);
        assertThat(Sage.energyLeft(game)).isPresent();
    }

    @Test
    void underSightItLeavesAloneWhatTheWarmthRulesOut() {
        TileMap map = draw("o..S........").with(Settings.SIGHT, 1).with(Settings.WARMTH, List.of(1, 3, 9));
        TileMap mirrored = draw("........S..o").withSettings(settings -> map.settings());

        for (TileMap road : List.of(map, mirrored)) {
            // One step the wrong way tells the side.
            assertThat(follow(Engine.start(road, 1))).allMatch(view -> view.steps() <= 5);
        }
    }

    @Test
    void underSightItWalksAroundAPenaltyInView() {
        TileMap map = draw("S......o", "...#####")
                .with(Settings.SIGHT, 2)
                .edit(draft -> draft.place(new Pos(1, 0), new Feature.Penalty(9, 0, false, false)));

        assertThat(follow(Engine.start(map, 1))).noneMatch(view -> view.isVisited(1, 0));
    }

    @Test
    void underSightItLooksForAKeyWhereTheTreasureCannotBe() {
        TileMap map = draw("k........SG....o").with(Settings.SIGHT, 1).with(Settings.WARMTH, List.of(1, 5, 6));

        assertThat(Sage.energyLeft(Engine.start(map, 1))).isPresent();
    }

    @Test
    void hiddenWayBackMakesNothingSure() {
        assertThat(Hints.of(Engine.start(draw("S<.o"), 1).view()).orElseThrow().sure())
                .isFalse();
    }

    @Test
    void strandedOnAChestItRollsRatherThanFightAndFleeForEver() {
        Game game = Engine.apply(
                        Engine.start(draw("SC.o").with(Settings.ENERGY, 1), 1), new Action.Move(Direction.RIGHT))
                .game();

        assertThat(Hints.of(game.view())).contains(new Hint(new Action.RollDice(), false));
    }

    @Test
    void mapWithoutMoundsGivesNone() {
        assertThat(Hints.of(Engine.start(draw("S.X"), 1).view())).isEmpty();
    }

    @Test
    void reviewNamesTheStepThatThrewTheWinAway() {
        Game game = Engine.start(FORK.with(Settings.ENERGY, 9), 1, List.of(Loadout.FRESH), new Pos(6, 0));
        List<PlayerView> views = new ArrayList<>(List.of(game.view()));
        for (Action action : ActionText.parse("LRRRRR")) {
            game = Engine.apply(game, action).game();
            views.add(game.view());
        }

        Review review = Review.of(views);

        assertThat(review.outlooks())
                .startsWith(Outlook.SURE, Outlook.SURE, Outlook.CHANCY)
                .endsWith(Outlook.SURE);
        assertThat(review.slip()).isEqualTo(new Review.Slip(1, new Action.Move(Direction.LEFT)));
        assertThat(review.wasSureThroughout()).isFalse();
    }

    @Test
    void sagesEnergyIsForOneBurial() {
        assertThat(Sage.energyLeft(Engine.start(FORK, 1, List.of(Loadout.FRESH), new Pos(0, 0))))
                .hasValue(6);
        assertThat(Sage.energyLeft(Engine.start(FORK, 1, List.of(Loadout.FRESH), new Pos(6, 0))))
                .hasValue(0);
    }

    /** The views of a game that follows the hints to its end, at the bots' pace. */
    private static List<PlayerView> follow(Game start) {
        List<PlayerView> views = new ArrayList<>(List.of(start.view()));
        for (Game game = start; !game.isOver(); ) {
            Step step = Engine.apply(game, Hints.of(game.view()).orElseThrow().action());
            assertThat(step.refusal()).isNull();
            assertThat(views).hasSizeLessThan(1000);
            game = Pace.waitUntil(step.game(), (long) step.game().view().steps() * Pace.STEP_MILLIS);
            views.add(game.view());
        }
        return views;
    }

    private static List<Object> knowledge(PlayerView view) {
        List<Object> marks = new ArrayList<>();
        for (int tile = 0; tile < view.area().width() * view.area().height(); tile++) {
            int x = tile % view.area().width();
            int y = tile / view.area().width();
            marks.addAll(List.of(view.isVisited(x, y), view.isSpent(x, y)));
            // Without sight, the mounds that are left tell all that matters of the warmth.
            marks.add(view.settings().sight() == null ? null : view.warmth(x, y));
        }
        return List.of(
                view.at(),
                view.steps(),
                view.energy(),
                view.reserve(),
                view.mounds(),
                view.featuresIn(view.area()),
                marks);
    }

    private static TileMap withHiddenTilesMoved(TileMap map, Dice dice) {
        TileMap moved = map;
        for (Placed placed : map.features()) {
            Pos to = new Pos(dice.below(map.width()), dice.below(map.height()));
            if (placed.feature().hidden() && moved.feature(to) == null) {
                moved = moved.edit(draft -> draft.clear(placed.at()).place(to, placed.feature()));
            }
        }
        return moved;
    }
}
