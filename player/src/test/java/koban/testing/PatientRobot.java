package koban.testing;

import java.awt.EventQueue;
import java.awt.Toolkit;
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
final class PatientRobot implements InvocationHandler {
    /** An animation may never let the queue run empty. Nothing else needs this many rounds. */
    private static final int MOST_ROUNDS = 12;

    private final Robot robot = BasicRobot.robotWithNewAwtHierarchyWithoutScreenLock();

    private PatientRobot() {
        robot.settings().delayBetweenEvents(0);
        robot.settings().eventPostingDelay(0);
        robot.settings().simpleWaitForIdle(true);
    }

    static Robot create() {
        return (Robot)
                Proxy.newProxyInstance(Robot.class.getClassLoader(), new Class<?>[] {Robot.class}, new PatientRobot());
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] args) throws Throwable {
        Object result;
        try {
            result = method.invoke(robot, args);
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
        if (method.getReturnType() == void.class) {
            VirtualScreen.deliverInput();
            drainEvents();
        }
        return result;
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
