package koban.stream.irc;

import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatStatus;
import koban.stream.chat.ChatStatus.State;
import koban.stream.chat.Post;
import org.jspecify.annotations.Nullable;

/** Stays in an IRC channel, through any number of lost connections and expired tokens. */
final class IrcChat implements Chat {
    private static final long POLL_MILLIS = 25;
    private static final long ANSWER_MILLIS = 30_000;
    private static final long QUIET_MILLIS = 60_000;
    private static final long FAREWELL_MILLIS = 4_000;
    private static final long LONGEST_PAUSE_SECONDS = 60;

    /** A connection that lasted this long was a good one, and the pauses start from 1 s again. */
    private static final long STEADY_MILLIS = 2 * ANSWER_MILLIS;

    private final Login login;
    private final Listener listener;
    private final @Nullable KeyStore authorities;
    private final LongSupplier clockMillis;
    private final Outbox outbox;
    private final Courier courier;
    private final PostingRight right;
    private final Thread keeper = new Thread(this::keepConnected, "koban-chat");
    private volatile boolean closing;
    private volatile boolean ended;
    private @Nullable IrcLink link;
    private boolean joined;
    private boolean everJoined;
    private long openedAt;
    private long lastSent;
    private long resumeAt = Long.MIN_VALUE;
    private long pauseSeconds = 1;

    /** It trusts these authorities, or the JDK's own if null. */
    IrcChat(Login login, Listener listener, @Nullable KeyStore authorities, LongSupplier clockMillis) {
        this.login = login;
        this.listener = listener;
        this.authorities = authorities;
        this.clockMillis = clockMillis;
        this.outbox = new Outbox(clockMillis);
        this.courier = new Courier(outbox, listener::noticed);
        this.right = new PostingRight(login, listener::noticed);
    }

    /** Takes the steps on a thread of its own. It is never interrupted, which could cost a renewed token. */
    Chat start() {
        keeper.setDaemon(true);
        keeper.start();
        return this;
    }

    @Override
    public void post(Post post) {
        if (login.account().isPresent() && !ended) {
            outbox.add(post);
        }
    }

    @Override
    public boolean isBackedUp() {
        return !ended && outbox.isBackedUp();
    }

    @Override
    public void close() {
        closing = true;
        try {
            keeper.join(FAREWELL_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        ended = true;
    }

    /** Does what is due, and waits for nothing but the sign-in service. */
    void step() {
        IrcLink open = link;
        if (open == null) {
            ended |= closing;
            if (!ended && now() >= resumeAt) {
                connect();
            }
        } else if (ended) {
            drop(open, Disconnection.LEFT);
        } else {
            (joined ? converse(open) : awaitJoin(open)).ifPresent(loss -> drop(open, loss));
        }
    }

    /** Whether the next step depends on the server and not on the clock. */
    boolean awaitsServer() {
        return link != null && (!joined || link.owesReceipt());
    }

    private void keepConnected() {
        tell(State.CONNECTING, "Connecting to " + login.server() + "…");
        try {
            while (!ended || link != null) {
                step();
                Thread.sleep(POLL_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void connect() {
        right.keepFresh();
        if (!everJoined && right.loss().isPresent()) {
            fail(right.loss().get() + " Sign in with Twitch, or get a new token with chat:read and chat:edit.");
            return;
        }
        QuietNetty.hush();
        try {
            link = new IrcLink(login, right.pass(), HostCheckingTrust.trusting(authorities), listener, outbox);
            joined = false;
            openedAt = now();
            link.open();
        } catch (GeneralSecurityException e) {
            fail("Java's list of trusted certificates could not be read.");
        }
    }

    private Optional<Disconnection> awaitJoin(IrcLink open) {
        if (open.hasJoined()) {
            joined = true;
            everJoined = true;
            lastSent = now();
            right.joined(open.pass());
            tellStanding(open);
            if (open.pass().mayPost()) {
                outbox.releaseHeld();
            }
            return Optional.empty();
        }
        boolean givingUp = (closing && !outbox.hasNews()) || now() - openedAt > ANSWER_MILLIS;
        return open.loss()
                .or(() -> givingUp
                        ? Optional.of(Disconnection.passing(login.server() + " did not let the hunt into "
                                + login.channel() + ". Is that its name?"))
                        : Optional.empty());
    }

    private Optional<Disconnection> converse(IrcLink open) {
        Optional<Disconnection> loss = open.loss();
        if (loss.isPresent()) {
            return loss;
        }
        Optional<String> obstacle = courier.obstacle();
        courier.collect(open, now());
        if (!obstacle.equals(courier.obstacle())) {
            tellStanding(open);
        }
        if (open.owesReceipt()) {
            return now() - lastSent > ANSWER_MILLIS
                    ? Optional.of(Disconnection.passing(login.server() + " stopped answering."))
                    : Optional.empty();
        }
        if (!open.pass().mayPost()) {
            outbox.holdFinds();
        }
        if (closing && !outbox.hasNews() && !courier.isInDoubt()) {
            return Optional.of(Disconnection.LEFT);
        }
        if (!closing && !courier.isInDoubt()) {
            right.keepFresh();
            if (right.wantsOtherThan(open.pass())) {
                return Optional.of(Disconnection.OTHER_PASS);
            }
        }
        if (open.pass().mayPost() && courier.sendNext(open, now())) {
            lastSent = now();
        } else if (now() - lastSent > QUIET_MILLIS) {
            open.askForReceipt();
            lastSent = now();
        }
        return Optional.empty();
    }

    private void drop(IrcLink open, Disconnection loss) {
        courier.linkLost(open, now());
        open.close();
        link = null;
        switch (loss.cause()) {
            case TOKEN -> right.refused();
            case BAN -> right.silence(loss.reason());
            case OWN_WISH -> {}
            case PASSING -> pause(loss);
            // A certificate that was good before is more likely a hotel's login page than a lasting fault.
            case LASTING -> {
                if (everJoined) {
                    pause(loss);
                } else {
                    fail(loss.reason());
                }
            }
        }
    }

    private void pause(Disconnection loss) {
        pauseSeconds = now() - openedAt > STEADY_MILLIS ? 1 : pauseSeconds;
        resumeAt = now() + TimeUnit.SECONDS.toMillis(pauseSeconds);
        tell(State.RETRYING, loss.reason() + " Trying again in " + pauseSeconds + " s.");
        pauseSeconds = Math.min(pauseSeconds * 2, LONGEST_PAUSE_SECONDS);
    }

    /** An obstacle is a status and not a notice, which a busy chat would scroll away. */
    private void tellStanding(IrcLink open) {
        tell(courier.obstacle()
                .filter(obstacle -> open.pass().mayPost())
                .map(obstacle -> new ChatStatus(State.MUTED, obstacle))
                .orElseGet(() -> right.status(open.pass())));
    }

    private void fail(String sentence) {
        ended = true;
        tell(State.FAILED, sentence);
    }

    private void tell(State state, String sentence) {
        tell(new ChatStatus(state, sentence));
    }

    private void tell(ChatStatus status) {
        if (!closing) {
            listener.statusChanged(status);
        }
    }

    private long now() {
        return clockMillis.getAsLong();
    }
}
