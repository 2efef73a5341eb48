package koban.stream.irc;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;

/** When Twitch allows an ordinary account its next message. For one thread at a time. */
final class PostingPace {
    // Twitch allows 20 messages in 30 s, 1 s apart. The margins allow for messages that bunch up on the way.
    private static final int MOST_IN_WINDOW = 20;
    private static final long WINDOW_MILLIS = 31_000;
    private static final long GAP_MILLIS = 1_100;
    private static final long SLOW_MARGIN_MILLIS = 500;

    private static final long FIRST_REST_MILLIS = 2_000;
    private static final long NEVER = Long.MIN_VALUE / 2;

    private final Deque<Sent> window = new ArrayDeque<>();
    private long slowSeconds;
    private boolean exempt;
    private long lastPassed = NEVER;
    private long passedBefore = NEVER;
    private long restUntil = NEVER;
    private long nextRestMillis = FIRST_REST_MILLIS;

    private record Sent(String line, long millis) {}

    void setSlowMode(long seconds) {
        slowSeconds = seconds;
    }

    /** The broadcaster, moderators and VIPs are exempt from slow mode. */
    void setExempt(boolean isExempt) {
        exempt = isExempt;
    }

    /** The gap that slow mode asks of this account, or 0. */
    long slowSeconds() {
        return exempt ? 0 : slowSeconds;
    }

    boolean allows(long now) {
        window.removeIf(sent -> now - sent.millis >= WINDOW_MILLIS);
        return now >= restUntil
                && room() > 0
                && (slowSeconds() == 0
                        || now - lastPassed >= TimeUnit.SECONDS.toMillis(slowSeconds()) + SLOW_MARGIN_MILLIS);
    }

    /** How many more messages the window takes. */
    int room() {
        return MOST_IN_WINDOW - window.size();
    }

    boolean isRepeat(String line) {
        return window.stream().anyMatch(sent -> sent.line.equals(line));
    }

    void sent(String line, long now) {
        window.add(new Sent(line, now));
        passedBefore = lastPassed;
        lastPassed = now;
        restUntil = now + GAP_MILLIS;
    }

    void accepted() {
        nextRestMillis = FIRST_REST_MILLIS;
    }

    /** The last message counts against the window, but not for slow mode, nor as words that the chat has seen. */
    void rejected(Rejection why, long now) {
        lastPassed = passedBefore;
        if (why.span() != Rejection.Span.REPEAT && !window.isEmpty()) {
            window.add(new Sent("", window.removeLast().millis));
        }
        if (why.span() == Rejection.Span.PASSING) {
            restUntil = now + (why.seconds() > 0 ? TimeUnit.SECONDS.toMillis(why.seconds() + 1) : nextRestMillis);
            nextRestMillis = Math.min(2 * nextRestMillis, WINDOW_MILLIS);
        }
    }
}
