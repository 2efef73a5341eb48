package koban.stream.irc;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import javax.net.ssl.TrustManagerFactory;
import koban.live.text.ChatText;
import koban.stream.chat.Chat;
import net.engio.mbassy.listener.Handler;
import org.jspecify.annotations.Nullable;
import org.kitteh.irc.client.library.element.ServerMessage;
import org.kitteh.irc.client.library.element.User;
import org.kitteh.irc.client.library.event.client.ClientReceiveCommandEvent;
import org.kitteh.irc.client.library.event.client.ClientReceiveNumericEvent;
import org.kitteh.irc.client.library.event.connection.ClientConnectionEndedEvent;

/**
 * One connection, from logging in to its loss. Each has a Kitteh client of its own: one that reconnects by itself does
 * not rejoin, retries a bad token for ever, and sends the last connection's stale lines before it has logged in.
 */
final class IrcLink {
    private static final String RECEIPT = "koban-receipt";
    private static final List<String> LOGIN_REFUSALS =
            List.of("Login authentication failed", "Improperly formatted auth", "Login unsuccessful", "Bad password");

    private static final int WELCOME = 1;
    private static final int END_OF_NAMES = 366;
    private static final int NICK_NOT_ALLOWED = 432;
    private static final int NICK_IN_USE = 433;
    private static final int WRONG_PASSWORD = 464;

    private final Login login;
    private final Pass pass;
    private final Chat.Listener listener;
    private final Outbox outbox;
    private final KittehClient client;
    private final AtomicReference<@Nullable Disconnection> toldLoss = new AtomicReference<>();
    private final AtomicInteger receiptsOwed = new AtomicInteger();
    private final AtomicReference<@Nullable Rejection> rejection = new AtomicReference<>();
    private final AtomicBoolean confirmation = new AtomicBoolean();
    private volatile @Nullable Disconnection socketLoss;
    private volatile boolean joined;
    private volatile boolean givesReceipts;

    IrcLink(Login login, Pass pass, TrustManagerFactory trust, Chat.Listener listener, Outbox outbox) {
        this.pass = pass;
        this.outbox = outbox;
        this.login = login;
        this.listener = listener;
        this.client = new KittehClient(login.server(), pass, trust);
        client.getEventManager().registerEventListener(this);
    }

    void open() {
        client.sendRawLineImmediately("CAP REQ :twitch.tv/tags twitch.tv/commands");
        client.connect();
        client.sendRawLineImmediately("CAP END");
    }

    Pass pass() {
        return pass;
    }

    boolean hasJoined() {
        return joined;
    }

    void say(String text) {
        client.sendRawLineImmediately("PRIVMSG " + login.channel() + " :" + text);
        askForReceipt();
    }

    /** A server answers in order, so its answer to a ping shows that it has read all that went before. */
    void askForReceipt() {
        receiptsOwed.incrementAndGet();
        client.sendRawLineImmediately("PING :" + RECEIPT);
    }

    /** Never true of a server that answers no pings at all. */
    boolean owesReceipt() {
        return givesReceipts && receiptsOwed.get() > 0;
    }

    /** Why a message was rejected since the last call, if one was. */
    Optional<Rejection> takeRejection() {
        return Optional.ofNullable(rejection.getAndSet(null));
    }

    /** Whether a message was confirmed since the last call. */
    boolean takeConfirmation() {
        return confirmation.getAndSet(false);
    }

    Optional<Disconnection> loss() {
        Disconnection lost = socketLoss;
        if (lost != null) {
            // The server's last words, such as the refusal of a token, may still be on their way through Kitteh.
            client.catchUp();
        }
        return Optional.ofNullable(toldLoss.get()).or(() -> Optional.ofNullable(lost));
    }

    void close() {
        client.discard();
    }

    @Handler
    public void onEnded(ClientConnectionEndedEvent event) {
        event.setAttemptReconnect(false);
        socketLoss = Disconnection.of(event.getCause().orElse(null), login.server());
    }

    @Handler
    public void onNumeric(ClientReceiveNumericEvent event) {
        switch (event.getNumeric()) {
            case WELCOME -> {
                askForReceipt();
                client.sendRawLineImmediately("JOIN " + login.channel());
            }
            case END_OF_NAMES -> joined = true;
            case NICK_NOT_ALLOWED ->
                lose(Disconnection.lasting(login.server() + " does not allow the name " + pass.nick + "."));
            case NICK_IN_USE ->
                lose(Disconnection.passing("The name " + pass.nick + " is in use; another is set with --nick."));
            case WRONG_PASSWORD -> lose(refusal());
            default -> {}
        }
    }

    @Handler
    public void onCommand(ClientReceiveCommandEvent event) {
        List<String> parameters = event.getParameters();
        String last = parameters.isEmpty() ? "" : parameters.get(parameters.size() - 1);
        if (!parameters.isEmpty() && parameters.get(0).equalsIgnoreCase(login.channel())) {
            onChannel(event, last);
        }
        switch (event.getCommand()) {
            case "JOIN", "ROOMSTATE" -> joined = true;
            case "RECONNECT" -> lose(Disconnection.passing("The server asked for a new connection."));
            case "ERROR" ->
                lose(
                        isRefusal(last)
                                ? refusal()
                                : Disconnection.passing("The server ended the connection (" + quoted(last) + ")."));
            case "KICK" -> {
                if (parameters.size() > 1 && parameters.get(1).equalsIgnoreCase(client.getNick())) {
                    lose(Disconnection.passing("The hunt was put out of " + login.channel() + "."));
                }
            }
            case "PONG" -> {
                if (last.equals(RECEIPT)) {
                    receiptsOwed.decrementAndGet();
                    givesReceipts = true;
                }
            }
            case "NOTICE" -> {
                if (!(event.getActor() instanceof User) && !parameters.contains(login.channel()) && isRefusal(last)) {
                    lose(refusal());
                }
            }
            default -> {}
        }
    }

    private void onChannel(ClientReceiveCommandEvent event, String text) {
        ServerMessage message = event.getServerMessage();
        if (event.getActor() instanceof User) {
            if (event.getCommand().equals("PRIVMSG")) {
                TwitchMessages.read(event, login, pass).ifPresent(listener::heard);
            }
            return;
        }
        switch (event.getCommand()) {
            case "CLEARCHAT" -> TwitchMessages.ban(event, login).ifPresent(listener::banned);
            case "ROOMSTATE" -> {
                // After the first, each holds only what has changed.
                TwitchMessages.number(message, "slow").ifPresent(outbox::setSlowMode);
                if (TwitchMessages.opensRoom(message)) {
                    outbox.releaseHeld();
                }
            }
            case "USERSTATE" -> {
                outbox.setExempt(TwitchMessages.isExemptFromSlowMode(message));
                // The one that answers a post has the message's id; the one that answers the join has none.
                if (TwitchMessages.tag(message, "id").isPresent()) {
                    confirmation.set(true);
                }
            }
            case "NOTICE" ->
                Rejection.of(TwitchMessages.tag(message, "msg-id").orElse(""), quoted(text), pass.nick)
                        .ifPresentOrElse(this::onRejection, () -> listener.noticed("The server says: " + quoted(text)));
            default -> {}
        }
    }

    private void onRejection(Rejection why) {
        if (joined) {
            rejection.set(why);
        } else if (why.span() == Rejection.Span.BANNED && pass.mayPost()) {
            lose(new Disconnection(why.advice(), Disconnection.Cause.BAN));
        } else if (!why.advice().isEmpty()) {
            listener.noticed(why.advice());
        }
    }

    private static boolean isRefusal(String text) {
        return LOGIN_REFUSALS.stream().anyMatch(text::contains);
    }

    private Disconnection refusal() {
        return pass.mayPost()
                ? Disconnection.BAD_TOKEN
                : Disconnection.lasting(login.server() + " lets no one in without a token.");
    }

    private String quoted(String text) {
        return ChatText.plain(pass.censor(text), ChatText.MESSAGE_LENGTH);
    }

    private void lose(Disconnection loss) {
        toldLoss.compareAndSet(null, loss);
    }
}
