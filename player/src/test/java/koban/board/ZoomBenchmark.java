package koban.board;

import java.awt.Point;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import koban.map.TileMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A notch of the wheel on a board of 1600 by 1000, in and out between the whole map and the largest tile. Notches are
 * uneven, so that the art of a size is seldom still in the cache.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Djava.awt.headless=true", "-Xmx512m"})
@Warmup(iterations = 1, time = 4)
@Measurement(iterations = 1, time = 6)
public class ZoomBenchmark {
    /** The side of a backdrop in pixels, or 0 for none. */
    @Param({"0", "8192"})
    public int backdrop;

    private final ZoomedBoard board = new ZoomedBoard(1600, 1000);
    private final Random random = new Random(1);
    private Scene scene;
    private Camera camera;
    private int direction = 1;
    private boolean sharp = true;

    @Setup
    public void open() throws Exception {
        TileMap map = FrameBenchmark.landscape(1024, backdrop, random);
        scene = Scene.withSpoilers(map);
        scene.pictures();
        camera = Camera.fitting(map.area(), 1600, 1000, 1);
        board.frame(scene, camera);
    }

    @Setup(Level.Invocation)
    public void settle() throws Exception {
        if (!sharp) {
            board.awaitRepaint();
            board.frame(scene, camera);
            sharp = true;
        }
    }

    @Benchmark
    public void firstFrame() throws Exception {
        if (camera.tileSize() >= 160 || camera.tileSize() < 1) {
            direction = camera.tileSize() < 1 ? 1 : -1;
        }
        camera = camera.zoomedAt(new Point(800, 500), Math.pow(1.1 + random.nextDouble() * 0.2, direction));
        board.frame(scene, camera);
        sharp = false;
    }

    @Benchmark
    public void sharpFrame() throws Exception {
        firstFrame();
        settle();
    }
}
