package koban.analysis.solver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import koban.map.TileMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx512m")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class SolverBenchmark {
    @State(Scope.Thread)
    public static class Cases {
        final List<TileMap> maps = new ArrayList<>();
        int next;

        public Cases() {
            for (TileMap map : CertifiedCases.all()) {
                maps.add(map);
                maps.add(CertifiedCases.oneShort(map));
            }
        }
    }

    @State(Scope.Thread)
    public static class Large {
        final TileMap plain = SeededMaps.large(1024, 0, 0, 100_000, 1);
        final TileMap dozen = SeededMaps.large(512, 12, 1_500, 100_000, 1);
    }

    @State(Scope.Thread)
    public static class Largest {
        @Param({"1", "2", "3", "4"})
        public int seed;

        TileMap dozen;

        @Setup
        public void makeMap() {
            dozen = SeededMaps.large(2048, 12, 6_000, 100_000, seed);
        }
    }

    /** Each sample is the next certified case, at its energy or at one less: p0.50 is the median, p1.00 the worst. */
    @Benchmark
    public Solution certifiedVerdict(Cases cases) {
        TileMap map = cases.maps.get(cases.next++ % cases.maps.size());
        Solution solution = new Solver(map).decide(Budget.of(Budget.USUAL_TIME));
        return required(solution, solution.verdict() != Verdict.UNKNOWN);
    }

    /** Verdict, best route and least energy on 1024 by 1024 tiles of rough ground with no one-time tile. */
    @Benchmark
    public Solution largePlainMap(Large maps) {
        Solution solution = Solver.solve(maps.plain, Budget.of(Budget.USUAL_TIME));
        return required(solution, solution.best() && solution.leastEnergy() != null);
    }

    /** The same on 512 by 512 tiles with a dozen one-time tiles that are worth long detours. */
    @Benchmark
    public Solution dozenOneTimeTiles(Large maps) {
        Solution solution = Solver.solve(maps.dozen, Budget.of(Budget.USUAL_TIME));
        return required(solution, solution.best() && solution.leastEnergy() != null);
    }

    /** And on 2048 by 2048. It is given the time that it needs, so that a miss of the usual budget shows as a figure. */
    @Benchmark
    @Warmup(iterations = 1, time = 1)
    @Measurement(iterations = 3, time = 1)
    public Solution dozenOnTheLargestMap(Largest maps) {
        Solution solution = Solver.solve(maps.dozen, Budget.of(Duration.ofMinutes(1)));
        return required(solution, solution.best() && solution.leastEnergy() != null);
    }

    private static Solution required(Solution solution, boolean complete) {
        if (!complete) {
            throw new IllegalStateException("the solver ran out of time");
        }
        return solution;
    }
}
