package koban.editor.balance;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.concurrent.TimeUnit;
import koban.analysis.bots.BotKind;
import koban.analysis.solver.Reach;
import koban.analysis.solver.SeededMaps;
import koban.board.Camera;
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

/** What an overlay adds to a frame of a 1024 by 1024 map, all of it in view in a window of 1600 by 1000. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Djava.awt.headless=true")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
public class OverlaysBenchmark {
    @Param({"ROUTE", "REACH", "PATHS", "DEATHS"})
    public String overlay;

    private final Analyzer analyzer = new Analyzer();
    private final Overlays overlays = new Overlays(analyzer);
    private final BufferedImage frame = new BufferedImage(1600, 1000, BufferedImage.TYPE_INT_RGB);
    private Camera camera;

    @Setup
    public void analyze() {
        TileMap map = SeededMaps.large(1024, 0, 0, 6_300, 1);
        analyzer.appraisal.set(new Appraiser(map).glance());
        analyzer.report.set(new Trials(map, BotKind.EXPLORER).play(6_300));
        analyzer.reach.set(Reach.of(map, Appraiser.budget(map)).orElseThrow());
        overlays.setShown(Overlays.Kind.valueOf(overlay), true);
        camera = Camera.fitting(map.area(), frame.getWidth(), frame.getHeight(), 1);
    }

    @Benchmark
    public BufferedImage paint() {
        Graphics2D g = frame.createGraphics();
        overlays.paint(g, camera, null);
        g.dispose();
        return frame;
    }
}
