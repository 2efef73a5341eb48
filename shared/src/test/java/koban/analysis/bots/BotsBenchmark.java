package koban.analysis.bots;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import koban.analysis.generator.Difficulty;
import koban.analysis.generator.Generator;
import koban.map.TileMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Games a second, on every core, over generated 32 by 32 maps. They are easy ones, where games are longest. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class BotsBenchmark {
    private static final int MAPS = 4;
    private static final int RUNS = 250;

    @Param({"EXPLORER", "ADVENTURER"})
    public BotKind bot = BotKind.EXPLORER;

    private List<TileMap> maps = List.of();
    private long seed;

    @Setup
    public void makeMaps() {
        maps = LongStream.range(0, MAPS)
                .mapToObj(mapSeed -> Generator.generate(32, 32, Difficulty.EASY, mapSeed))
                .toList();
    }

    @Benchmark
    @OperationsPerInvocation(MAPS * RUNS)
    public int games() {
        seed++;
        return maps.stream()
                .mapToInt(map -> Simulation.run(map, bot, RUNS, seed).wins())
                .sum();
    }
}
