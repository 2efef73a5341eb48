package koban.stream.host;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import koban.live.LiveHunt;

/** The real clock of a hunt. */
public final class Metronome {
    public static final long TICK_NANOS = TimeUnit.SECONDS.toNanos(1) / LiveHunt.TICKS_PER_SECOND;

    /** After a longer stall, such as a laptop's sleep, the hunt carries on rather than racing to catch up. */
    private static final long MOST_BEHIND_NANOS = TimeUnit.SECONDS.toNanos(2);

    private long due = System.nanoTime();

    /** Returns when the next tick is due. */
    public void awaitTick() {
        due = Math.max(due + TICK_NANOS, System.nanoTime() - MOST_BEHIND_NANOS);
        while (due > System.nanoTime() && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(due - System.nanoTime());
        }
    }
}
