package koban.analysis.generator;

import java.util.concurrent.TimeUnit;
import koban.map.TileMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A balanced and proven 20 by 14 map, with a new seed and the next difficulty each time. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 1, time = 3)
@Measurement(iterations = 1, time = 10)
public class GeneratorBenchmark {
    private int seed;

    @Benchmark
    public TileMap generate() {
        seed++;
        return Generator.generate(20, 14, Difficulty.values()[seed % 3], seed);
    }
}
