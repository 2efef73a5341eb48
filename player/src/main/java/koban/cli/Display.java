package koban.cli;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;

/** The screen that windows open on. */
public final class Display {
    private Display() {}

    /** Connects to it, which takes a moment. */
    public static boolean isThere() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError e) {
            return false;
        }
    }

    /** For a command that only draws into files. Java would connect all the same, and fail on a display that has gone. */
    public static void doWithout() {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }
}
