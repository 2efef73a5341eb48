package koban.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatSystemProperties;
import java.awt.Component;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.RepaintManager;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;

/** A test with a robot, which fails on any uncaught exception and any use of Swing off the event thread. */
@Tag("gui")
public abstract class GuiTestCase {
    private static final long PATIENCE_MILLIS = 60_000;

    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private Thread.UncaughtExceptionHandler previousHandler;
    private RepaintManager previousRepaints;
    protected Robot robot;

    static {
        // The robot cannot reach the system's own dialogs.
        System.setProperty(FlatSystemProperties.USE_SYSTEM_FILE_CHOOSER, "false");
    }

    @BeforeEach
    void startRobot() throws ReflectiveOperationException {
        previousRepaints = RepaintManager.currentManager((Component) null);
        RepaintManager.setCurrentManager(new OpaqueRepaints());
        previousHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> uncaught.add(thrown));
        robot = PatientRobot.create();
    }

    @AfterEach
    void stopRobot() {
        robot.cleanUp();
        RepaintManager.setCurrentManager(previousRepaints);
        Thread.setDefaultUncaughtExceptionHandler(previousHandler);
        assertThat(uncaught).as("uncaught exceptions").isEmpty();
    }

    protected static <T> T onEventThread(Callable<T> query) {
        return GuiActionRunner.execute(query);
    }

    /** Waits until a condition, asked on the event thread, holds. */
    protected static void await(String what, Callable<Boolean> holds) {
        Pause.pause(
                new Condition(what) {
                    @Override
                    public boolean test() {
                        return onEventThread(holds);
                    }
                },
                PATIENCE_MILLIS);
    }
}
