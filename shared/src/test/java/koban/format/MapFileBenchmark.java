package koban.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Real files, with random terrain, an own cost on a tenth of the tiles, and a feature on one in a thousand. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx512m")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class MapFileBenchmark {
    @Param({"1024", "2048"})
    public int side;

    private Path path;
    private MapFile canonical;
    private MapFile commented;
    private TileMap edited;

    @Setup
    public void writeFiles() throws Exception {
        Random random = new Random(1);
        TileMap map = TileMap.blank(side, side, Settings.named("Large"), Palette.DEFAULT)
                .edit(draft -> {
                    for (int tile = 0; tile < side * side; tile++) {
                        Pos at = new Pos(tile % side, tile / side);
                        draft.terrain(at.x(), at.y(), Terrain.BUILT_IN.get(random.nextInt(8)));
                        draft.cost(at.x(), at.y(), random.nextInt(10) == 0 ? random.nextInt(1, 100) : 0);
                        if (random.nextInt(1000) == 0) {
                            draft.place(at, new Feature.Bonus(random.nextInt(1, 50), 0, true));
                        }
                    }
                });
        path = Files.createTempFile("koban", ".yaml");
        canonical = MapFile.write(path, map);
        commented = MapFile.read(Files.writeString(path, "# A comment\n" + MapYaml.write(map)));
        edited = map.edit(draft -> draft.cost(9, 9, 500).place(new Pos(9, 9), new Feature.Treasure()));
    }

    @TearDown
    public void deleteFile() throws IOException {
        Files.delete(path);
    }

    @Benchmark
    public MapFile open() throws UnreadableMapException {
        return MapFile.read(path);
    }

    /** With the read-back and the wait for the disk. */
    @Benchmark
    public MapFile.Saved save() throws IOException {
        return canonical.save(edited);
    }

    @Benchmark
    public MapFile.Saved saveOverComments() throws IOException {
        return commented.save(edited);
    }
}
