package koban.stream.irc;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Carries messages from the outbox to the server and sees what becomes of them. A rejection does not say which message
 * it means, so only one is ever on its way. For one thread.
 */
final class Courier {
    /** How long a rejection may trail the answer to the ping behind its message. */
    private static final long DOUBT_MILLIS = 1_000;

    /** From a server that confirms each post, silence is unusual and is given longer. */
    private static final long CONFIRMATION_MILLIS = 5_000;

    private static final int MOST_TOLD = 50;

    private final Outbox outbox;
    private final Consumer<String> notices;
    private final Set<String> told = new HashSet<>();
    private Outbox.@Nullable Message last;
    private long sentAt;
    private boolean inDoubt;
    private boolean serverConfirms;
    private @Nullable String obstacle;
    private boolean slowModeTold;

    Courier(Outbox outbox, Consumer<String> notices) {
        this.outbox = outbox;
        this.notices = notices;
    }

    /** Whether the last message may yet be rejected. */
    boolean isInDoubt() {
        return inDoubt;
    }

    /** What keeps every post out of the chat, as a sentence for the streamer. */
    Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    /** Acts on what the server has said of the last message. */
    void collect(IrcLink link, long now) {
        boolean read = !link.owesReceipt();
        Optional<Rejection> rejection = link.takeRejection();
        if (rejection.isPresent()) {
            rejected(rejection.get());
        } else if (link.takeConfirmation()) {
            serverConfirms = true;
            last = null;
            accepted();
        } else if (inDoubt && read && now - sentAt >= (serverConfirms ? CONFIRMATION_MILLIS : DOUBT_MILLIS)) {
            accepted();
        }
    }

    /** Returns whether there was a message to send. */
    boolean sendNext(IrcLink link, long now) {
        Optional<Outbox.Message> next = inDoubt ? Optional.empty() : outbox.next();
        if (next.isEmpty()) {
            return false;
        }
        last = next.get();
        sentAt = now;
        inDoubt = true;
        link.say(next.get().line());
        if (outbox.slowSeconds() > 0 && !slowModeTold) {
            slowModeTold = true;
            notices.accept("Slow mode allows one message in " + outbox.slowSeconds() + " s, so announcements wait and"
                    + " share a message. To post at once, make " + link.pass().nick + " a moderator or a VIP.");
        }
        return true;
    }

    /** Gives back a message that the server may not have read, or that a server which confirms did not confirm. */
    void linkLost(IrcLink link, long now) {
        collect(link, now);
        if (last != null && inDoubt && (serverConfirms || link.owesReceipt())) {
            outbox.retry(last);
        }
        last = null;
        inDoubt = false;
    }

    private void accepted() {
        inDoubt = false;
        outbox.accepted();
        obstacle = null;
    }

    private void rejected(Rejection why) {
        if (last != null) {
            outbox.rejected(last, why);
        }
        last = null;
        inDoubt = false;
        if (why.span() == Rejection.Span.LASTING || why.span() == Rejection.Span.BANNED) {
            obstacle = why.advice();
        } else if (!why.advice().isEmpty() && told.size() < MOST_TOLD && told.add(why.advice())) {
            notices.accept(why.advice());
        }
    }
}
