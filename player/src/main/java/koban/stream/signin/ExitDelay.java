package koban.stream.signin;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Holds up the program's end, by Ctrl+C or a closed window, for a few seconds at most. */
final class ExitDelay {
    private static final int PATIENCE_SECONDS = 10;

    private final CountDownLatch ended = new CountDownLatch(1);
    private final Thread hook = new Thread(this::await, "koban-renewal");

    private ExitDelay() {}

    static ExitDelay begin() throws SignInException {
        ExitDelay delay = new ExitDelay();
        try {
            Runtime.getRuntime().addShutdownHook(delay.hook);
        } catch (IllegalStateException exiting) {
            throw new SignInException("Koban is closing.");
        }
        return delay;
    }

    void end() {
        ended.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ignored) {
            // The program is ending, and the hook has done its work.
        }
    }

    private void await() {
        try {
            boolean unused = ended.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
