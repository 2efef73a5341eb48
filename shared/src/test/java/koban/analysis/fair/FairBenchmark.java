package koban.analysis.fair;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import koban.analysis.solver.Budget;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.PlayerView;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Each sample is the next map: p0.50 is the median, p1.00 the worst. */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx512m")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@State(Scope.Thread)
public class FairBenchmark {
    private final List<TileMap> certified = new ArrayList<>();
    private final List<PlayerView> starts = new ArrayList<>();
    private final List<TileMap> crowded =
            IntStream.range(0, 20).mapToObj(seed -> FairCases.crowded(32, seed)).toList();
    private int next;

    public FairBenchmark() {
        for (String name : FairCases.names()) {
            certified.add(FairCases.named(name));
            certified.add(FairCases.oneShort(FairCases.named(name)));
        }
        for (int seed = 1; seed <= 4; seed++) {
            for (TileMap map : certified) {
                starts.add(Engine.start(map, seed).view());
            }
        }
    }

    /** The verdict and the fair energy, replayed under every mound, of a certified case at its energy or one less. */
    @Benchmark
    public FairReport certifiedCase() {
        return proven(certified.get(next++ % certified.size()));
    }

    /** The same with 32 mounds on 32 by 22 tiles. */
    @Benchmark
    public FairReport thirtyTwoMounds() {
        return proven(crowded.get(next++ % crowded.size()));
    }

    /** The hint with the most to think about: the first, with no energy to spare or one too little. */
    @Benchmark
    public Hint firstHint() {
        return Hints.of(starts.get(next++ % starts.size())).orElseThrow();
    }

    private static FairReport proven(TileMap map) {
        FairReport report = FairSolver.solve(map, Budget.of(Budget.USUAL_TIME));
        if (!report.proven()) {
            throw new IllegalStateException("the search ran out of time");
        }
        return report;
    }
}
