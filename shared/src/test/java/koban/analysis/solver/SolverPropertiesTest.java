package koban.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import koban.map.Limits;
import koban.map.TileMap;
import koban.rules.Engine;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class SolverPropertiesTest {
    private static final long PLENTY = 1_000_000_000;

    @Property(tries = 1500, seed = "1", shrinking = ShrinkingMode.OFF)
    void agreesWithExhaustiveSearch(@ForAll long seed) {
        assertExact(SeededMaps.small(seed));
    }

    @Property(tries = 1500, seed = "4", shrinking = ShrinkingMode.OFF)
    void agreesWithExhaustiveSearchUnderATimer(@ForAll long seed) {
        assertExact(SeededMaps.timed(seed));
    }

    @Property(tries = 1500, seed = "5", shrinking = ShrinkingMode.OFF)
    void agreesWithExhaustiveSearchOnKeysGatesAndPortals(@ForAll long seed) {
        assertExact(SeededMaps.gated(seed));
    }

    @Property(tries = 300, seed = "6", shrinking = ShrinkingMode.OFF)
    void agreesWithExhaustiveSearchOnTheWorstMound(@ForAll long seed) {
        assertExact(SeededMaps.mounded(seed));
    }

    private static void assertExact(TileMap map) {
        int energy = map.settings().energy();
        int mostLeft =
                wins(map, energy) ? new Exhaustive(map, energy, Engine.burial(map, 1)).mostLeft : Exhaustive.LOST;

        Solution solution = Solver.solve(map, Budget.ofSteps(PLENTY));

        assertThat(solution.verdict()).isEqualTo(mostLeft == Exhaustive.LOST ? Verdict.UNWINNABLE : Verdict.WINNABLE);
        assertThat(solution.route() == null ? Exhaustive.LOST : solution.route().energyLeft())
                .isEqualTo(mostLeft);
        assertThat(solution.best()).isEqualTo(mostLeft != Exhaustive.LOST);
        assertThat(solution.leanestProven()).isTrue();
        if (solution.leanest() == null) {
            assertThat(wins(map, Limits.ENERGY.max())).isFalse();
            assertThat(solution.leastEnergy()).isNull();
        } else {
            int least = solution.leanest().startEnergy();
            assertThat(wins(map, least)).isTrue();
            assertThat(least > 1 && wins(map, least - 1)).isFalse();
            assertThat(solution.leastEnergy()).isEqualTo(least <= map.settings().maxEnergy() ? least : null);
        }
    }

    /** On small maps the beam finds the best route first, which would hide a sweep that proves too much. */
    @Property(tries = 3000, seed = "2", shrinking = ShrinkingMode.OFF)
    void sweepsAloneFindTheBestRoute(@ForAll long seed) {
        TileMap map = seed % 2 == 0 ? SeededMaps.small(seed) : SeededMaps.gated(seed);
        Budget budget = Budget.ofSteps(PLENTY);
        SearchContext land = SearchContext.survey(map, map.treasure(), budget);
        Quest quest = Quest.toBeat(land, map.settings().energy(), map.settings().maxEnergy(), Exhaustive.LOST);
        Memory memory = new Memory(land.grid());

        Sweep sweep;
        do {
            sweep = new Sweep(quest, memory, budget);
            while (!sweep.isOver()) {
                sweep.step(budget);
            }
        } while (sweep.teach(budget));

        assertThat(sweep.isProof()).isTrue();
        assertThat(quest.goal() - 1).isEqualTo(new Exhaustive(map, quest.energy).mostLeft);
    }

    @Property(tries = 500, seed = "3", shrinking = ShrinkingMode.OFF)
    void reachHoldsOnlyTilesThatCanBeEntered(@ForAll long seed) {
        TileMap map = seed % 2 == 0 ? SeededMaps.gated(seed) : SeededMaps.timed(seed);

        BitSet claimed = Reach.of(map, Budget.ofSteps(PLENTY)).orElseThrow();

        assertThat(claimed.isEmpty()).isFalse();
        claimed.andNot(new Exhaustive(map, map.settings().energy()).entered);
        assertThat(claimed.isEmpty()).isTrue();
    }

    private static boolean wins(TileMap map, int energy) {
        return map.burials().stream().allMatch(at -> new Exhaustive(map, energy, at).mostLeft != Exhaustive.LOST);
    }
}
