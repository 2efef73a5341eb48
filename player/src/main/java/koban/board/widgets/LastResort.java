package koban.board.widgets;

import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.StringSelection;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import koban.store.IoMessages;

/** Tells the user, in plain words, of a fault that nothing else caught. */
public final class LastResort {
    private static final Set<List<StackTraceElement>> TOLD = new HashSet<>();
    private static boolean showing;

    private LastResort() {}

    /** Call once from whatever opens a program's first window. A handler that is already there stays. */
    public static void install() {
        if (Thread.getDefaultUncaughtExceptionHandler() == null) {
            Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> SwingUtilities.invokeLater(() -> tell(fault)));
        }
    }

    /** Passes on a fault that the caller did not expect, as if it had gone uncaught. */
    public static void report(Throwable fault) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, fault);
    }

    /** Hands on the reason why a file could not be read or written, and reports any other failure as a fault. */
    public static Consumer<Exception> unlessIo(Consumer<String> explain) {
        return failure -> {
            if (failure instanceof IOException io) {
                explain.accept(IoMessages.reason(io));
            } else {
                report(failure);
            }
        };
    }

    private static void tell(Throwable fault) {
        // A fault in painting comes back with every frame, and must not bury the window in dialogs.
        if (showing || !TOLD.add(List.of(fault.getStackTrace()))) {
            return;
        }
        showing = true;
        try {
            if (askToCopy(fault)) {
                StringWriter details = new StringWriter();
                fault.printStackTrace(new PrintWriter(details));
                Toolkit.getDefaultToolkit()
                        .getSystemClipboard()
                        .setContents(new StringSelection(details.toString()), null);
            }
        } finally {
            showing = false;
        }
    }

    private static boolean askToCopy(Throwable fault) {
        String cause = fault instanceof OutOfMemoryError || fault.getCause() instanceof OutOfMemoryError
                ? "Koban ran out of memory and could not finish that."
                : "Koban could not finish that, through a fault of its own.";
        Window active = KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow();
        String[] choices = {"Carry on", "Copy details for a bug report"};
        return 1
                == JOptionPane.showOptionDialog(
                        active != null && active.isShowing() ? active : null,
                        cause + "\nWhat you had open is still open. Save it before you go on.",
                        "Something went wrong",
                        JOptionPane.DEFAULT_OPTION,
                        JOptionPane.ERROR_MESSAGE,
                        null,
                        choices,
                        choices[0]);
    }
}
