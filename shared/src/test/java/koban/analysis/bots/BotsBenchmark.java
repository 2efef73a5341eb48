package koban.analysis.bots;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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

/** Games a second, on every core, over four maps of 32 by 32 tiles. They have ample energy, so games are long. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx512m")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class BotsBenchmark {
    private static final int MAPS = 4;
    private static final int RUNS = 250;

    @Param({"EXPLORER", "ADVENTURER"})
    public BotKind bot = BotKind.EXPLORER;

    /** With none, the treasure is fixed and may lie on any tile. */
    @Param({"0", "12"})
    public int mounds;

    private List<TileMap> maps = List.of();
    private long seed;

    @Setup
    public void makeMaps() {
        maps = IntStream.rangeClosed(1, MAPS)
                .mapToObj(number -> Landscapes.named("country-" + number))
                .map(land -> mounds == 0 ? land : Landscapes.withMounds(land, mounds, 1))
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
