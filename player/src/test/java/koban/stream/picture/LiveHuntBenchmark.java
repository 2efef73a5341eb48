package koban.stream.picture;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.concurrent.TimeUnit;
import koban.board.theme.Theme;
import koban.fields.Range;
import koban.live.LiveHunt;
import koban.map.LiveSettings;
import koban.map.Settings;
import koban.map.TileMap;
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

/**
 * 10,000 villagers and 2,000 commands a second in the shipped town. Such a crowd takes the usual chests within
 * seconds, so here a chest must be stepped on, and the hunt lasts until the crowd has spread over the whole map.
 */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 3)
@Measurement(iterations = 4, time = 3)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xmx512m", "-Djava.awt.headless=true"})
public class LiveHuntBenchmark {
    private static final int VILLAGERS = 10_000;
    private static final int COMMANDS_A_TICK = 2_000 / LiveHunt.TICKS_PER_SECOND;
    private static final int FRAMES_A_TICK = 3;

    @State(Scope.Thread)
    public static class Hunt {
        final Throng throng = new Throng(hardTown(), VILLAGERS, 1);

        @Setup(Level.Invocation)
        public void keepRunning() {
            if (!throng.host.view().running()) {
                throng.start();
            }
        }
    }

    @State(Scope.Thread)
    public static class Screen {
        final Hunt hunt = new Hunt();
        final BufferedImage window = new BufferedImage(1280, 720, BufferedImage.TYPE_INT_RGB);
        PicturePainter painter;
        int frame;

        @Setup
        public void open() {
            Theme.LIGHT.install();
            painter = new PicturePainter(hunt.throng.map, PictureLayout.FULL, window.getWidth(), window.getHeight());
            for (int tick = 0; tick < 20 * LiveHunt.TICKS_PER_SECOND; tick++) {
                hunt.throng.tick(COMMANDS_A_TICK);
            }
        }

        @Setup(Level.Invocation)
        public void advance() {
            if (++frame % FRAMES_A_TICK == 0) {
                hunt.keepRunning();
                hunt.throng.tick(COMMANDS_A_TICK);
            }
        }
    }

    /** Reading a tick's share of the chat, and the tick. */
    @Benchmark
    public Object tick(Hunt hunt) {
        hunt.throng.tick(COMMANDS_A_TICK);
        return hunt.throng.host.view();
    }

    /** A whole 720p frame, and its copy to the window's buffer. */
    @Benchmark
    public Object frame(Screen screen) {
        double tickPart = screen.frame % FRAMES_A_TICK / (double) FRAMES_A_TICK;
        Graphics2D g = screen.window.createGraphics();
        g.drawImage(
                screen.painter.paint(screen.hunt.throng.host.programme(), tickPart, screen.frame / 60.0), 0, 0, null);
        g.dispose();
        return screen.window;
    }

    private static TileMap hardTown() {
        LiveSettings usual = LiveSettings.DEFAULT;
        LiveSettings hard = new LiveSettings(
                new Range(5, 5), null, 30, 300, 0, usual.beaconRange(), usual.speed(), "!lw", usual.loot(), 0);
        return Throng.town().with(Settings.LIVE, hard);
    }
}
