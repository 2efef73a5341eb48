package koban.stream.irc;

import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import javax.net.ssl.TrustManagerFactory;
import koban.stream.chat.Chat;
import koban.stream.chat.ChatStatus;
import koban.stream.chat.ChatStatus.State;
import koban.stream.chat.Post;
import org.jspecify.annotations.Nullable;

/** Stays in an IRC channel, through any number of lost connections, and posts at Twitch's pace. */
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
    private final Thread keeper = new Thread(this::keepConnected, "koban-chat");
    private volatile boolean closing;
    private boolean everJoined;

    private IrcChat(Login login, Listener listener, @Nullable KeyStore authorities, LongSupplier clockMillis) {
        this.login = login;
        this.listener = listener;
        this.authorities = authorities;
        this.clockMillis = clockMillis;
        this.outbox = new Outbox(clockMillis);
    }

    /** Returns at once. It trusts these authorities, or the JDK's own if null. */
    static Chat connect(Login login, Listener listener, @Nullable KeyStore authorities, LongSupplier clockMillis) {
        IrcChat chat = new IrcChat(login, listener, authorities, clockMillis);
        chat.keeper.setDaemon(true);
        chat.keeper.start();
        return chat;
    }

    @Override
    public void post(Post post) {
        if (login.mayPost() && keeper.isAlive()) {
            outbox.add(post);
        }
    }

    @Override
    public boolean isBackedUp() {
        return keeper.isAlive() && outbox.isBackedUp();
    }

    @Override
    public void close() {
        closing = true;
        try {
            keeper.join(FAREWELL_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        keeper.interrupt();
    }

    private void keepConnected() {
        QuietNetty.hush();
        tell(State.CONNECTING, "Connecting to " + login.server() + "…");
        try {
            TrustManagerFactory trust = HostCheckingTrust.trusting(authorities);
            long pauseSeconds = 1;
            while (!closing) {
                long began = now();
                Disconnection loss = connectOnce(trust);
                // A certificate that was good before is more likely a hotel's login page than a lasting fault.
                if (loss.equals(Disconnection.BAD_TOKEN) || (loss.lasting() && !everJoined)) {
                    tell(State.FAILED, loss.reason());
                    return;
                }
                pauseSeconds = now() - began > STEADY_MILLIS ? 1 : pauseSeconds;
                pause(pauseSeconds, loss);
                pauseSeconds = Math.min(pauseSeconds * 2, LONGEST_PAUSE_SECONDS);
            }
        } catch (GeneralSecurityException e) {
            tell(State.FAILED, "Java's list of trusted certificates could not be read.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Disconnection connectOnce(TrustManagerFactory trust) throws InterruptedException {
        IrcLink link = new IrcLink(login, trust, listener);
        try {
            link.open();
            Optional<Disconnection> early = awaitJoin(link);
            if (early.isPresent()) {
                return early.get();
            }
            everJoined = true;
            tell(
                    State.JOINED,
                    login.mayPost()
                            ? "In " + login.channel() + ", posting as " + login.nick() + "."
                            : "Reading " + login.channel() + ". With no token, clues show only on screen.");
            return converse(link);
        } finally {
            link.close();
        }
    }

    private Optional<Disconnection> awaitJoin(IrcLink link) throws InterruptedException {
        long began = now();
        while (!link.hasJoined()) {
            Optional<Disconnection> loss = link.loss();
            if (loss.isPresent()) {
                return loss;
            }
            if ((closing && !outbox.hasNews()) || now() - began > ANSWER_MILLIS) {
                return Optional.of(Disconnection.passing(
                        login.server() + " did not let the hunt into " + login.channel() + ". Is that its name?"));
            }
            Thread.sleep(POLL_MILLIS);
        }
        return Optional.empty();
    }

    /** Sends one message at a time, and gives back to the outbox one that the server may not have read. */
    private Disconnection converse(IrcLink link) throws InterruptedException {
        Optional<Outbox.Message> inFlight = Optional.empty();
        long lastSent = now();
        while (true) {
            Optional<Disconnection> loss = link.loss();
            if (link.owesReceipt()) {
                if (loss.isPresent() || now() - lastSent > ANSWER_MILLIS) {
                    inFlight.ifPresent(outbox::retry);
                    return loss.orElse(Disconnection.passing(login.server() + " stopped answering."));
                }
            } else if (loss.isPresent() || (closing && !outbox.hasNews())) {
                return loss.orElse(Disconnection.passing("The hunt has left."));
            } else {
                inFlight = outbox.next();
                if (inFlight.isPresent() || now() - lastSent > QUIET_MILLIS) {
                    inFlight.ifPresentOrElse(message -> link.say(message.line()), link::askForReceipt);
                    lastSent = now();
                }
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private void pause(long seconds, Disconnection loss) throws InterruptedException {
        long until = now() + TimeUnit.SECONDS.toMillis(seconds);
        tell(State.RETRYING, loss.reason() + " Trying again in " + seconds + " s.");
        while (!closing && now() < until) {
            Thread.sleep(POLL_MILLIS);
        }
    }

    private void tell(State state, String sentence) {
        if (!closing) {
            listener.statusChanged(new ChatStatus(state, sentence));
        }
    }

    private long now() {
        return clockMillis.getAsLong();
    }
}
