package koban.editor.tools;

import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import koban.editor.document.EditState;
import koban.editor.operations.NewMaps;
import koban.geometry.Pos;
import koban.map.Terrain;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Edits to a 1024×1024 map, from the mouse's tile to the document, with a brush five tiles wide. */
@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
public class EditingBenchmark {
    private static final int SIDE = 1024;

    private final Desk desk = new Desk(Desk.landscape(SIDE));
    private int steps;

    /** The heap that a history holds, which JMH prints beside the time. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Heap {
        public double megabytes;
    }

    /** A map of one terrain, for the fill to cover. */
    @State(Scope.Thread)
    public static class Plain {
        final Desk desk = new Desk(NewMaps.of("Plain", SIDE, SIDE, Terrain.GRASS));
    }

    @Setup(Level.Iteration)
    public void paintSomeHistory() {
        for (int i = 0; i < 100; i++) {
            desk.stroke();
        }
    }

    @Benchmark
    public EditState brushStep() {
        if (steps++ % 40 == 0) {
            desk.tools.cancel();
            desk.beginStroke(desk.document.map().area());
        }
        desk.step();
        return desk.tools.shown();
    }

    /** One undo and one redo, with the question that the title bar asks after each. */
    @Benchmark
    public boolean undoAndRedo() {
        desk.document.undo();
        boolean modified = desk.document.isModified();
        desk.document.redo();
        return modified && desk.document.isModified();
    }

    @Benchmark
    public int fillTheWholeMap(Plain plain) {
        plain.desk.toolbox.choose(Tool.FILL);
        plain.desk.tools.press(new Pos(500, 500), Modifiers.NONE);
        plain.desk.tools.release();
        plain.desk.document.undo();
        return plain.desk.document.stepCount();
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public void thousandStrokes(Heap heap) {
        long before = usedHeap();
        for (int i = 0; i < 1000; i++) {
            desk.stroke();
        }
        heap.megabytes = (usedHeap() - before) / 1e6;
    }

    private static long usedHeap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
