package koban.analysis.solver;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import java.util.Map;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.Simulation;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Limits;
import koban.map.Settings;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SolverTest {
    private static final long PLENTY = 100_000_000;

    @ParameterizedTest
    @MethodSource("koban.analysis.solver.CertifiedCases#all")
    void decidesACertifiedCaseOnBothSidesOfItsThreshold(TileMap map) {
        Solver enough = new Solver(map);
        Solver oneShort = new Solver(CertifiedCases.oneShort(map));

        assertThat(enough.decide(Budget.ofSteps(5_000_000)).verdict()).isEqualTo(Verdict.WINNABLE);
        assertThat(oneShort.decide(Budget.ofSteps(5_000_000)).verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(oneShort.findLeastEnergy(Budget.ofSteps(PLENTY)).leastEnergy())
                .isEqualTo(map.settings().energy());
    }

    @Test
    void bonusReachedOnTheLastPointSaves() {
        assertThat(solve(2, 100, draw("S.+.X")).route()).hasToString("RRRR (2 to 3)");
    }

    @Test
    void penaltyThatTakesTheLastPointLoses() {
        assertThat(solve(6, 100, draw("S-+X")).verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(solve(6, 100, draw("S-+X")).leastEnergy()).isEqualTo(7);
    }

    @Test
    void penaltyCrossedTwiceIsPaidOnce() {
        TileMap map = draw(Map.of('B', new Feature.Bonus(20, 0, true)), "B-S99X");

        assertThat(solve(8, 100, map).route()).hasToString("LLRRRRR (8 to 0)");
    }

    @Test
    void bonusIsWastedOnAFullAvatar() {
        Solution solution = solve(6, 6, draw("S+6X"));

        assertThat(solution.verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(solution.leastEnergy()).isNull();
        assertThat(solution.leanest().startEnergy()).isEqualTo(7);
    }

    @Test
    void backToStartIsAShortcutFromAFarBonus() {
        TileMap map = draw(Map.of('B', new Feature.Bonus(11, 0, true)), "<B5S9X");

        Route route = solve(6, 100, map).route();

        assertThat(route).hasToString("LLLRR (6 to 0)");
        assertThat(route.tile(3)).isEqualTo(Pos.ORIGIN);
        assertThat(route.from(4)).isEqualTo(map.start());
    }

    @Test
    void backToStartInACorridorIsWalkedTwice() {
        assertThat(solve(9, 100, draw("S.<X")).route()).hasToString("RRRRR (9 to 4)");
    }

    @Test
    void featureOnTheStartActsWhenItIsFirstEntered() {
        TileMap bonus = draw("S.4X").edit(draft -> draft.place(Pos.ORIGIN, new Feature.Bonus(6, 0, true)));
        TileMap treasure = draw("S.").edit(draft -> draft.place(Pos.ORIGIN, new Feature.Treasure()));

        assertThat(solve(2, 100, bonus).route()).hasToString("RLRRR (2 to 0)");
        assertThat(solve(2, 100, treasure).route()).hasToString("RL (2 to 0)");
    }

    @Test
    void bonusBeyondTheTreasureCannotBeFetched() {
        assertThat(solve(5, 100, draw("S.X+")).route()).hasToString("RR (5 to 3)");
    }

    @Test
    void largestAmountsDoNotOverflow() {
        int most = Limits.AMOUNT.max();
        Map<Character, Feature> legend =
                Map.of('B', new Feature.Bonus(most, 0, true), 'P', new Feature.Penalty(most - 5, 0, false, true));

        Solution solution = solve(1, most, draw(legend, "S" + "BP".repeat(30) + "X"));

        assertThat(solution.route().energyLeft()).isEqualTo(3);
        assertThat(solution.best()).isTrue();
    }

    @Test
    void dozenRichBonusesAreSolvedToAProvenBest() {
        TileMap map = draw(Map.of('B', new Feature.Bonus(40, 0, true)), "SB.B.B.B", "B.B.B.B.", ".B.B.B.B", ".......X");

        Solution solution = solve(10, 1000, map);

        assertThat(solution.best()).isTrue();
        // Every bonus is an odd number of steps from the start, so each after the first takes two more.
        assertThat(solution.route().energyLeft()).isEqualTo(10 + 12 * 40 - 24);
    }

    @Test
    void desertWiderThanTheCapIsProvenUncrossableHoweverManyBonusesLieBeforeIt() {
        String oasis = ".+".repeat(20);
        TileMap map = draw("S" + oasis + "99X", "." + oasis + "99.", "." + oasis + "99.");

        assertThat(new Solver(map.withSettings(s -> s.with(Settings.ENERGY, 15).with(Settings.MAX_ENERGY, 15)))
                        .decide(Budget.ofSteps(1_000_000))
                        .verdict())
                .isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void proofRemembersMoreBonusesThanFitInAWord() {
        TileMap map = draw("+".repeat(100) + "S" + "9".repeat(40) + "X");

        Solution solution = new Solver(
                        map.withSettings(s -> s.with(Settings.ENERGY, 60).with(Settings.MAX_ENERGY, 1000)))
                .findLeastEnergy(Budget.ofSteps(PLENTY));

        assertThat(solution.verdict()).isEqualTo(Verdict.UNWINNABLE);
        assertThat(solution.leastEnergy()).isEqualTo(61);
    }

    @Test
    void timerAllowsTwoStepsASecondJustAsItDoesForBots() {
        for (String lane : List.of("S...X", "S....X")) {
            TileMap map = draw(lane).with(Settings.TIMER, 2);
            boolean fits = lane.length() == 5;

            assertThat(solve(50, 100, map).verdict()).isEqualTo(fits ? Verdict.WINNABLE : Verdict.UNWINNABLE);
            assertThat(Simulation.run(map, BotKind.EXPLORER, 20, 1).wins() > 0).isEqualTo(fits);
        }
    }

    @Test
    void timerForcesTheShortWayThoughItIsDear() {
        TileMap map = draw("S9X", "...");

        assertThat(solve(50, 100, map).leastEnergy()).isEqualTo(4);
        Solution timed = solve(50, 100, map.with(Settings.TIMER, 1));
        assertThat(timed.route()).hasToString("RR (50 to 40)");
        assertThat(timed.leastEnergy()).isEqualTo(10);
    }

    @Test
    void tightTimerOnALargeMapStillGetsARoute() {
        TileMap map = SeededMaps.large(256, 200, 50, 5000, 1).with(Settings.TIMER, 256);

        assertThat(new Solver(map).decide(Budget.ofSteps(5_000_000)).route().length())
                .isLessThanOrEqualTo(512);
    }

    @Test
    void keyIsFetchedAndPortalTaken() {
        assertThat(solve(9, 100, draw("k.SGX")).route()).hasToString("LLRRRR (9 to 3)");
        assertThat(solve(9, 100, draw(Map.of('P', new Feature.Portal(new Pos(4, 0))), "PS99.X"))
                        .route())
                .hasToString("LR (9 to 7)");
    }

    @Test
    void worstMoundDecidesAndTheRouteLeadsToTheChosenOne() {
        TileMap map = draw("o.S...o").with(Settings.ENERGY, 4);

        Solution near = new Solver(map, Pos.ORIGIN).solve(Budget.ofSteps(PLENTY));

        assertThat(near.route()).hasToString("LL (4 to 2)");
        assertThat(near.leastEnergy()).isEqualTo(4);
        assertThat(solve(3, 100, map).verdict()).isEqualTo(Verdict.UNWINNABLE);
    }

    @Test
    void routeThatDoesNotWinIsNeverHandedOut() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Route.replay(draw("S.X"), new Pos(2, 0), 5, "R", Budget.ofSteps(PLENTY)));
        assertThatIllegalStateException()
                .isThrownBy(() -> Route.replay(draw("S.X"), new Pos(2, 0), 1, "RR", Budget.ofSteps(PLENTY)));
    }

    private static Solution solve(int energy, int maxEnergy, TileMap map) {
        return Solver.solve(
                map.withSettings(
                        settings -> settings.with(Settings.ENERGY, energy).with(Settings.MAX_ENERGY, maxEnergy)),
                Budget.ofSteps(PLENTY));
    }
}
