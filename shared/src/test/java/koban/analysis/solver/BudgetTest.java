package koban.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static final TileMap RICH = CertifiedCases.named("rich-64-1");

    @Test
    void wheneverTheBudgetEndsNothingUntrueIsSaid() {
        TileMap map = CertifiedCases.named("lean-32-3");
        int least = map.settings().energy();
        for (long steps = 0; steps < 400_000; steps += 12_000) {
            Solution enough = Solver.solve(map, Budget.ofSteps(steps));
            Solution oneShort = Solver.solve(CertifiedCases.oneShort(map), Budget.ofSteps(steps));

            assertThat(enough.verdict()).isNotEqualTo(Verdict.UNWINNABLE);
            assertThat(oneShort.verdict()).isNotEqualTo(Verdict.WINNABLE);
            assertThat(new Integer[] {enough.leastEnergy(), oneShort.leastEnergy()})
                    .isSubsetOf(null, least);
        }
    }

    @Test
    void stageCutShortCanBeRunAgain() {
        Solver solver = new Solver(CertifiedCases.named("lean-64-4"));

        assertThat(solver.decide(Budget.ofSteps(50_000)).verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(solver.findLeastEnergy(Budget.ofSteps(100_000_000)).leastEnergy())
                .isEqualTo(150);
    }

    @Test
    void unprovenBestIsSaidToBeSoAndIsTheSameEveryTime() {
        Solution solution = Solver.solve(RICH, Budget.ofSteps(2_000_000));

        assertThat(solution.best()).isFalse();
        assertThat(solution.route().energyLeft()).isGreaterThan(100);
        assertThat(Solver.solve(RICH, Budget.ofSteps(2_000_000))).isEqualTo(solution);
    }

    @Test
    void searchStopsWithinAFewReadingsOfTheClock() {
        AtomicLong clock = new AtomicLong();

        Solver.solve(RICH, Budget.of(300, clock::incrementAndGet));

        assertThat(clock.get()).isBetween(270L, 310L);
    }

    @Test
    void interruptCancelsAtOnce() {
        AtomicLong clock = new AtomicLong();
        Budget endless = Budget.of(Long.MAX_VALUE, () -> {
            if (clock.incrementAndGet() == 200) {
                Thread.currentThread().interrupt();
            }
            return 0;
        });

        Solver.solve(RICH, endless);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(endless.stepsSpent()).isLessThan(202 * 5_000);
    }

    /** The tests' heap is 512 MB. */
    @Test
    void largestMapKeepsToItsBudgetAndItsMemory() {
        TileMap map = SeededMaps.large(2048, 99_999, 200, 500, 1);
        Budget budget = Budget.ofSteps(30_000_000);

        assertThat(Solver.solve(map, budget).verdict()).isEqualTo(Verdict.WINNABLE);
        assertThat(budget.stepsSpent()).isLessThan(30_500_000);
    }
}
