package koban.live;

import koban.map.LiveSettings;
import koban.map.TileMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Prints the manual's figures on crowds in the town. They are seeded, so one shot is enough. */
@BenchmarkMode(Mode.SingleShotTime)
@Fork(value = 1, jvmArgsAppend = "-Xmx512m")
@State(Scope.Thread)
public class CrowdBenchmark {
    private static final int HUNTS = 40;

    @Param({"3", "10", "36", "100", "500"})
    public int crowd;

    @Benchmark
    public void huntsInTown() {
        TileMap town = Hunts.town();
        int readers = crowd / 2;
        System.out.println("All read:             " + CrowdTrial.of(town, crowd, 0, HUNTS));
        System.out.println("Half read:            " + CrowdTrial.of(town, readers, crowd - readers, HUNTS));
        TileMap unburied = Hunts.with(town, LiveSettings.BURIED_FOR, 0);
        System.out.println("Half read, no burial: " + CrowdTrial.of(unburied, readers, crowd - readers, HUNTS));
    }
}
