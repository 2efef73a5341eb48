package koban.editor.canvas;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.concurrent.TimeUnit;
import koban.board.theme.Theme;
import koban.editor.tools.Desk;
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

/** A frame of the editor's own board at 1600×1000, with the brush step or the camera move that asks for it. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgsAppend = "-Djava.awt.headless=true")
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 1, time = 2)
public class CanvasBenchmark {
    /** The map's side, and a tile's size in pixels. */
    @Param({"1024@1", "1024@8", "1024@24", "1024@48", "2048@24"})
    public String view;

    private final BufferedImage screen = new BufferedImage(1600, 1000, BufferedImage.TYPE_INT_RGB);
    private Desk desk;
    private MapCanvas canvas;
    private int frames;

    @Setup
    public void open() {
        Theme.LIGHT.install();
        int side = Integer.parseInt(view.substring(0, view.indexOf('@')));
        int tile = Integer.parseInt(view.substring(view.indexOf('@') + 1));
        desk = new Desk(Desk.landscape(side));
        canvas = new MapCanvas(desk.documents, desk.toolbox, desk.tools);
        canvas.setSize(screen.getWidth(), screen.getHeight());
        canvas.moveCamera(camera -> camera.withTileSize(tile));
    }

    @Benchmark
    public void painting() {
        if (frames++ % 15 == 0) {

            desk.beginStroke(canvas.camera().visible());
        }
        desk.step();
        frame();
    }

    /** Round a circle, at twelve pixels a frame. */
    @Benchmark
    public void panning() {
        double heading = frames++ / 100.0;
        canvas.moveCamera(camera -> camera.panned(12 * Math.cos(heading), 12 * Math.sin(heading)));
        frame();
    }

    private void frame() {
        Graphics2D g = screen.createGraphics();
        canvas.paintComponent(g);
        g.dispose();
    }
}
