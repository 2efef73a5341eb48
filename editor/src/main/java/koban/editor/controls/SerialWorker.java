package koban.editor.controls;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/**
 * Runs jobs off the event thread, one at a time and in order, and hands each outcome back on it. No job is ever dropped
 * or interrupted, and the program does not end while one is waiting: that is what a save needs.
 */
public final class SerialWorker {
    private final ExecutorService thread;

    public SerialWorker(String name) {
        thread = new ThreadPoolExecutor(0, 1, 100, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), job -> {
            Thread worker = new Thread(job, name);
            worker.setDaemon(false);
            return worker;
        });
    }

    public void run(Runnable work) {
        thread.execute(work);
    }

    /** Calls back on the event thread once every job so far has ended. */
    public void afterAll(Runnable then) {
        run(() -> SwingUtilities.invokeLater(then));
    }

    public <T> void run(Callable<T> work, Consumer<T> done, Consumer<Exception> failed) {
        thread.execute(() -> SwingUtilities.invokeLater(attempt(work, done, failed)));
    }

    private static <T> Runnable attempt(Callable<T> work, Consumer<T> done, Consumer<Exception> failed) {
        try {
            T result = work.call();
            return () -> done.accept(result);
        } catch (Exception failure) {
            return () -> failed.accept(failure);
        } catch (OutOfMemoryError full) {
            return () -> failed.accept(new IOException("there is not enough memory", full));
        } catch (Error fault) {
            // A job that never called back would leave its owner waiting, and with it the safety copies.
            return () -> failed.accept(new ExecutionException(fault));
        }
    }
}
