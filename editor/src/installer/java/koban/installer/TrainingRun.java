package koban.installer;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import koban.cli.Streams;
import koban.cli.design.Main;
import koban.store.Folders;

/**
 * Uses the program as people do, so that Java learns what to have ready. It runs from the installed jar, which is the
 * only place that an ahead-of-time cache lets it be, in an empty folder and with an empty {@code KOBAN_HOME}.
 */
public final class TrainingRun {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final int GLANCE_MILLIS = 500;
    private static final int IDLE_MILLIS = 20;

    private TrainingRun() {}

    public static void main(String[] args) {
        try {
            // Asked first, as the commands that draw into files would otherwise do without the display.
            boolean windows = !GraphicsEnvironment.isHeadless();
            commands();
            if (windows) {
                windows();
            } else {
                System.err.println("With no display and no xvfb-run, Koban's windows will open more slowly.");
            }
            System.exit(0);
        } catch (Exception e) {
            System.err.println("The training failed: " + e);
            System.exit(1);
        }
    }

    private static void commands() {
        koban("generate", "map.yaml", "--seed", "1");
        koban("convert", "map.yaml", "map.tmx");
        koban("convert", "map.tmx", "imported.yaml");
        koban("convert", "map.yaml", "copy.yaml");
        koban("render", "map.yaml", "map.png");
        koban("render", "map.yaml", "map.png", "--tile", "4");
        koban("check", "map.yaml", "--json");
        koban("simulate", "map.yaml", "--runs", "10");
        koban("run", "map.yaml", "--json", "RRDD");
    }

    private static void windows() throws Exception {
        Frame first = open("edit");
        await("the editor's settings", () -> Files.exists(Folders.settings().resolve("editor.json")));
        close(first);
        // Only a second start finds settings to read.
        Frame editor = open("edit", "map.yaml");
        dragOverMiddle(editor);
        awaitIdle();
        close(editor);
        close(open("play", "map.yaml"));
        close(open("play"));
    }

    private static void koban(String... args) {
        int status = Main.program().run(new Streams(System.in, System.out, System.err, StandardCharsets.UTF_8), args);
        if (status != 0) {
            throw new IllegalStateException("koban " + String.join(" ", args) + " ended with status " + status);
        }
    }

    private static Frame open(String... args) throws Exception {
        koban(args);
        await("a window", () -> shown().isPresent());
        awaitIdle();
        return shown().orElseThrow();
    }

    private static Optional<Frame> shown() {
        return Arrays.stream(Frame.getFrames()).filter(Component::isShowing).findAny();
    }

    /** With events rather than a robot, which would take the builder's own mouse. */
    private static void dragOverMiddle(Frame window) {
        int x = window.getWidth() / 2;
        for (int id : List.of(
                MouseEvent.MOUSE_MOVED,
                MouseEvent.MOUSE_PRESSED,
                MouseEvent.MOUSE_DRAGGED,
                MouseEvent.MOUSE_RELEASED)) {
            boolean held = id == MouseEvent.MOUSE_PRESSED || id == MouseEvent.MOUSE_DRAGGED;
            int keys = held ? InputEvent.BUTTON1_DOWN_MASK : 0;
            int button = id == MouseEvent.MOUSE_MOVED ? MouseEvent.NOBUTTON : MouseEvent.BUTTON1;
            x += 40;
            Toolkit.getDefaultToolkit()
                    .getSystemEventQueue()
                    .postEvent(new MouseEvent(window, id, 0, keys, x, window.getHeight() / 2, 1, false, button));
        }
    }

    private static void close(Frame window) throws Exception {
        EventQueue.invokeAndWait(window::dispose);
        awaitIdle();
    }

    /** By the processor's time and not the clock's, so that a busy machine learns as much as a quiet one. */
    private static void awaitIdle() throws Exception {
        await("a quiet moment", () -> {
            Duration before = processorTime();
            Thread.sleep(GLANCE_MILLIS);
            return processorTime().minus(before).toMillis() <= IDLE_MILLIS;
        });
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static void await(String what, Callable<Boolean> happened) throws Exception {
        Instant limit = Instant.now().plus(PATIENCE);
        while (!happened.call()) {
            if (Instant.now().isAfter(limit)) {
                throw new IllegalStateException("it waited in vain for " + what);
            }
            Thread.sleep(IDLE_MILLIS);
        }
    }
}
