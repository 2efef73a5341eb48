package koban.testing;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;

/**
 * AssertJ Swing's robot, waiting after each action until that has been handled. On its own it sleeps for a fixed time
 * instead, which is too long on an idle machine and too short on a busy one.
 */
final class PatientRobot {
    /** An animation may never let the queue run empty. Nothing else needs this many rounds. */
    private static final int MOST_ROUNDS = 12;

    private PatientRobot() {}

    static Robot create() throws ReflectiveOperationException {
        Robot robot = BasicRobot.robotWithNewAwtHierarchyWithoutScreenLock();
        robot.settings().delayBetweenEvents(0);
        robot.settings().eventPostingDelay(0);
        robot.settings().simpleWaitForIdle(true);
        steadyTheHandOf(robot);
        return proxy(Robot.class, (self, method, args) -> {
            Object result = call(robot, method, args);
            if (method.getReturnType() == void.class) {
                drainEvents();
            }
            return result;
        });
    }

    /**
     * The screen's thread routes input to windows without a lock, so a click that closed a dialog would race with the
     * closing and could leave the focus there. The event thread therefore stands still while each input is routed.
     */
    private static void steadyTheHandOf(Robot robot) throws ReflectiveOperationException {
        Field field = BasicRobot.class.getDeclaredField("eventGenerator");
        field.setAccessible(true);
        Object hand = field.get(robot);
        field.set(
                robot,
                proxy(
                        field.getType(),
                        (self, method, args) -> GuiActionRunner.execute(() -> {
                            Object result = call(hand, method, args);
                            VirtualScreen.deliverInput();
                            return result;
                        })));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static Object call(Object subject, Method method, Object[] args) throws ReflectiveOperationException {
        try {
            method.setAccessible(true);
            return method.invoke(subject, args);
        } catch (InvocationTargetException failure) {
            if (failure.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            } else if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure;
        }
    }

    /** The queue must be empty twice running, as the toolkit's own events join it only when another is posted. */
    private static void drainEvents() {
        EventQueue queue = Toolkit.getDefaultToolkit().getSystemEventQueue();
        int emptyRounds = 0;
        for (int round = 0; round < MOST_ROUNDS && emptyRounds < 2; round++) {
            emptyRounds = GuiActionRunner.execute(() -> queue.peekEvent() == null) ? emptyRounds + 1 : 0;
        }
    }
}
