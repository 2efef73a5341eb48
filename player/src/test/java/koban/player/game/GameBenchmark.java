package koban.player.game;

import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import koban.board.theme.Theme;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.Attempts;
import koban.player.effects.Motion;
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
 * The game panel at 1280 by 720, painted in software into an image, with full motion. Each
 * measurement includes the hop to the event thread.
 */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Djava.awt.headless=true")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 2, time = 1)
public class GameBenchmark {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    /** A panel with no window. */
    public abstract static class Rig {
        private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        private GamePanel panel;
        private int side;
        private int steps;

        void start(TileMap map, boolean shading) {
            side = map.width();
            Theme.LIGHT.install();
            Attempt run = Attempts.solo(map, 1);
            panel = new GamePanel(run, new GameOptions(false, Motion.FULL, shading), new GameHost() {});
            panel.setFocusable(false);
            panel.setSize(WIDTH, HEIGHT);
            panel.addNotify();
        }

        void press(int key) {
            for (int id : new int[] {KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED}) {
                KeyEvent event = new KeyEvent(panel, id, 0, 0, key, KeyEvent.CHAR_UNDEFINED);
                panel.processKeyBinding(
                        KeyStroke.getKeyStrokeForEvent(event),
                        event,
                        JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT,
                        id == KeyEvent.KEY_PRESSED);
            }
        }

        /** To and fro across the map, so that on a large one the camera scrolls over new ground. */
        void step() {
            int row = steps / (side - 1);
            press(
                    steps++ % (side - 1) == side - 2
                            ? (row % 2 == 0 ? KeyEvent.VK_DOWN : KeyEvent.VK_UP)
                            : (row % 2 == 0 ? KeyEvent.VK_RIGHT : KeyEvent.VK_LEFT));
        }

        void paintAll() {
            panel.validate();
            paint(panel);
        }

        void paint(Component part) {
            Graphics2D g = image.createGraphics();
            part.paint(g);
            g.dispose();
        }

        Component named(String name) {
            return within(panel)
                    .filter(part -> name.equals(part.getName()))
                    .findFirst()
                    .orElseThrow();
        }

        private static Stream<Component> within(Container parent) {
            return Stream.of(parent.getComponents())
                    .flatMap(child -> Stream.concat(Stream.of(child), within((Container) child)));
        }
    }

    @State(Scope.Benchmark)
    public static class Keyboard extends Rig {
        /** The map's side. With bonuses, each step finds one, and adds a line to the log. */
        @Param({"16", "1024", "1024 with bonuses"})
        public String map;

        @Setup
        public void open() throws Exception {
            int size = Integer.parseInt(map.split(" ", -1)[0]);
            Feature bonus = new Feature.Bonus(1, 0, true);
            TileMap walked = countryside(size, bonus).edit(draft -> {
                for (int i = 1; map.endsWith("bonuses") && i < 2 * size; i++) {
                    draft.place(new Pos(i % size, size / 2 + i / size), bonus);
                }
            });
            SwingUtilities.invokeAndWait(() -> start(walked, true));
        }
    }

    @State(Scope.Benchmark)
    public static class Animation extends Rig {
        @Param({"walk16", "walk1024", "fight", "die", "cards", "victory"})
        public String scene;

        private long restartAt;
        private Component moving;

        @Setup
        public void open() throws Exception {
            Feature second =
                    scene.equals("victory") ? new Feature.Treasure() : new Feature.Chest(scene.equals("cards"));
            TileMap map = countryside(
                    scene.equals("walk1024") ? 1024 : 16,
                    scene.startsWith("walk") ? new Feature.Bonus(1, 0, true) : second);
            SwingUtilities.invokeAndWait(() -> start(map, true));
        }

        /** Sets the animation going again before it ends, outside the measurement. */
        @Setup(Level.Invocation)
        public void keepMoving() throws Exception {
            if (restartAt == 0 || System.nanoTime() - restartAt > 0) {
                SwingUtilities.invokeAndWait(this::animate);
                restartAt = System.nanoTime()
                        + TimeUnit.MILLISECONDS.toNanos(
                                scene.startsWith("walk") ? 140 : scene.equals("victory") ? 2000 : 600);
            }
        }

        private void animate() {
            if (scene.startsWith("walk")) {
                step();
            } else {
                IntStream.of(KeyEvent.VK_P, KeyEvent.VK_R, KeyEvent.VK_RIGHT).forEach(this::press);
                (scene.equals("fight") ? IntStream.of(KeyEvent.VK_F, KeyEvent.VK_F) : IntStream.of(KeyEvent.VK_R))
                        .forEach(this::press);
            }
            paintAll();
            moving = named(scene.startsWith("walk") || scene.equals("victory") ? "Board" : "Scene picture");
        }
    }

    /** From a key to the finished picture that answers it. */
    @Benchmark
    public void keyToFrame(Keyboard rig) throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            rig.step();
            rig.paintAll();
        });
    }

    /** What Swing repaints for one frame: the board, or the picture of a scene. */
    @Benchmark
    public void frame(Animation rig) throws Exception {
        SwingUtilities.invokeAndWait(() -> rig.paint(rig.moving));
    }

    private static TileMap countryside(int size, Feature second) {
        Settings settings = Settings.named("Countryside").with(Settings.ENERGY, 100_000_000);
        return TileMap.blank(size, size, settings, Palette.DEFAULT).edit(draft -> {
            for (int y = 0; y < size; y++) {
                for (int x = 0; x < size; x++) {
                    draft.terrain(x, y, Terrain.BUILT_IN.get((x / 3 + y / 2 * 5) % 7));
                }
            }
            draft.start(new Pos(0, size / 2))
                    .place(new Pos(size - 1, 0), new Feature.Treasure())
                    .place(new Pos(1, size / 2), second);
        });
    }
}
