package koban.board.widgets;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Slow work off the event thread, with its outcome handed back on it. An instance holds one job at a time: a new one
 * interrupts the last, whose outcome is then dropped. Call it on the event thread.
 */
public final class Background {
    private static final ExecutorService WORKERS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "koban-background");
        thread.setDaemon(true);
        return thread;
    });

    private @Nullable Future<?> running;
    private int generation;

    /** Runs a job that nothing replaces. */
    public static <T> void run(Callable<T> work, Consumer<T> done, Consumer<Exception> failed) {
        new Background().replace(work, done, failed);
    }

    public <T> void replace(Callable<T> work, Consumer<T> done, Consumer<Exception> failed) {
        replaceAfter(0, work, done, failed);
    }

    /** Starts the job only once no other has replaced it for a while. */
    public <T> void replaceAfter(int quietMillis, Callable<T> work, Consumer<T> done, Consumer<Exception> failed) {
        cancel();
        int mine = generation;
        running = WORKERS.submit(() -> {
            Runnable outcome = attempt(quietMillis, work, done, failed);
            SwingUtilities.invokeLater(() -> {
                if (generation == mine) {
                    running = null;
                    outcome.run();
                }
            });
        });
    }

    public void cancel() {
        generation++;
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }

    private static <T> Runnable attempt(
            int quietMillis, Callable<T> work, Consumer<T> done, Consumer<Exception> failed) {
        try {
            Thread.sleep(quietMillis);
            T result = work.call();
            return () -> done.accept(result);
        } catch (Exception e) {
            return () -> failed.accept(e);
        } catch (OutOfMemoryError e) {
            return () -> failed.accept(new IllegalStateException("there is not enough memory", e));
        } catch (Error e) {
            return () -> LastResort.report(e);
        }
    }
}
