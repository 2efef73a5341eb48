package koban.analysis.solver;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How much work may be done, by the clock or in steps. One thread spends it, and interrupting that thread
 * cancels what is left.
 */
public final class Budget {
    /** What a map gets unless the user says otherwise. */
    public static final Duration USUAL_TIME = Duration.ofSeconds(2);

    /** The clock is read this seldom, which is still many times a millisecond. */
    private static final int STEPS_A_CHECK = 4096;

    private final Meter meter;
    private final long end;

    /** What a budget has in common with its shares. */
    private static final class Meter {
        private final @Nullable LongSupplier clock;

        private long steps;
        private long nextCheck;

        Meter(@Nullable LongSupplier clock) {
            this.clock = clock;
        }

        long now() {
            return clock == null ? steps : clock.getAsLong();
        }
    }

    /** Unwinds a search. Whatever outlives the search must be whole wherever steps are spent. */
    static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Spent() {
            super(null, null, false, false);
        }
    }

    private Budget(Meter meter, long end) {
        this.meter = meter;
        this.end = end;
    }

    /** A time that starts now. */
    public static Budget of(Duration time) {
        long started = System.nanoTime();
        return of(time.toNanos(), () -> System.nanoTime() - started);
    }

    static Budget of(long end, LongSupplier clock) {
        return new Budget(new Meter(clock), end);
    }

    /** An amount of work, which gives the same answers on any machine. A step takes some tens of nanoseconds. */
    public static Budget ofSteps(long steps) {
        return new Budget(new Meter(null), steps);
    }

    /** A part of what is left. What it spends, this budget has spent too. */
    public Budget share(double fraction) {
        long now = meter.now();
        return new Budget(meter, now + (long) ((end - now) * fraction));
    }

    /** Runs a search until it ends or its budget does. What it found by then still stands. */
    public static void attempt(Runnable search) {
        try {
            search.run();
        } catch (Spent spent) {
            // The caller reads from the search's fields how far it got.
        }
    }

    public boolean isSpent() {
        return Thread.currentThread().isInterrupted() || meter.now() >= end;
    }

    long stepsSpent() {
        return meter.steps;
    }

    public void spend(int steps) {
        meter.steps += steps;
        if (meter.steps >= meter.nextCheck) {
            if (isSpent()) {
                throw new Spent();
            }
            meter.nextCheck = meter.steps + STEPS_A_CHECK;
        }
    }
}
