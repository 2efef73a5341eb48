package koban.stream.host;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import koban.live.LiveHunt;

/** Ticks a host by the real clock. However that ends, Ctrl+C included, the chat hears the hunt end. */
public final class HuntLoop {
    private static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / LiveHunt.TICKS_PER_SECOND;

    /** After a longer stall, such as a laptop's sleep, the hunt carries on rather than racing to catch up. */
    private static final long MOST_BEHIND_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** Longer than a chat takes to leave. Without a limit, output that no one reads would make the program immortal. */
    private static final int PATIENCE_SECONDS = 10;

    private final HuntHost host;
    private final CountDownLatch left = new CountDownLatch(1);
    private volatile boolean ended;

    public HuntLoop(HuntHost host) {
        this.host = host;
    }

    /** Ticks on the calling thread until {@link #end}, an interrupt or the program's end. */
    public void run() {
        runUntil(() -> false);
    }

    /** Returns at once. Any thread may call it. */
    public void end() {
        ended = true;
    }

    /** As {@link #run}, and also stops once the condition holds between two ticks. */
    void runUntil(BooleanSupplier finished) {
        Thread hook = new Thread(this::endAndWait, "koban-leave");
        unlessExiting(() -> Runtime.getRuntime().addShutdownHook(hook));
        try {
            long due = System.nanoTime();
            while (!isEnded() && !finished.getAsBoolean()) {
                due = Math.max(due + TICK_NANOS, System.nanoTime() - MOST_BEHIND_NANOS);
                while (due > System.nanoTime() && !isEnded()) {
                    LockSupport.parkNanos(due - System.nanoTime());
                }
                host.tick();
            }
        } finally {
            host.leave();
            left.countDown();
            unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(hook));
        }
    }

    private boolean isEnded() {
        return ended || Thread.currentThread().isInterrupted();
    }

    private void endAndWait() {
        end();
        try {
            boolean unused = left.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void unlessExiting(Runnable changeOfHooks) {
        try {
            changeOfHooks.run();
        } catch (IllegalStateException exiting) {
            end();
        }
    }
}
