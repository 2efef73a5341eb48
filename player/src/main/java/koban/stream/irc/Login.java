package koban.stream.irc;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import koban.stream.chat.Chat;
import koban.stream.signin.Account;
import koban.stream.signin.PastedToken;
import koban.stream.signin.SignInDesk;
import org.jspecify.annotations.Nullable;

/** Which channel to join, and as whom. */
public final class Login {
    public static final String TOKEN_VARIABLE = "KOBAN_TWITCH_TOKEN";

    private static final Pattern NAME = Pattern.compile("[a-z0-9_-]{1,25}");
    private static final Pattern BEFORE_CHANNEL = Pattern.compile("^(?:[#@]|(?:https?://)?(?:www\\.)?twitch\\.tv/)");

    private final ChatServer server;
    private final String channel;
    private final String nick;
    private final @Nullable Account account;

    private Login(ChatServer server, String channel, String nick, @Nullable Account account) {
        this.server = server;
        this.channel = channel;
        this.nick = nick;
        this.account = account;
    }

    /**
     * Checks what a user typed, without touching the network.
     *
     * @param channel its name, with or without {@code #}, or its address on Twitch
     * @param nick the account's name, where no sign-in service tells it; blank for the channel's own
     * @param account null to read anonymously
     * @throws IllegalArgumentException with a message for the user, which never repeats what may be a pasted token
     */
    public static Login of(ChatServer server, String channel, String nick, @Nullable Account account) {
        String room = name("a channel", BEFORE_CHANNEL.matcher(lower(channel)).replaceFirst(""));
        if (account != null) {
            server.requireFitForToken();
        }
        return new Login(server, room, nick.isBlank() ? room : name("an account", lower(nick)), account);
    }

    /**
     * The account of a token that a user typed; null if it is blank.
     *
     * @param desk that of the chat's server, if it has one
     * @throws IllegalArgumentException with a message for the user, which never repeats the token
     */
    public static @Nullable Account pasted(String token, @Nullable SignInDesk desk) {
        return token.isBlank()
                ? null
                : new PastedToken(token, desk == null ? null : desk.service(), System::currentTimeMillis);
    }

    /** The token in the environment; empty if there is none. */
    public static String tokenOfProcess() {
        return Objects.requireNonNullElse(System.getenv(TOKEN_VARIABLE), "");
    }

    /** Joins the channel and stays there. It returns at once; the listener hears how it goes. */
    public Chat connect(Chat.Listener listener) {
        return new IrcChat(this, listener, null, () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime())).start();
    }

    private static String name(String what, String name) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException("the name of " + what + " is 1 to 25 letters, digits and underscores");
        }
        return name;
    }

    private static String lower(String text) {
        return text.strip().toLowerCase(Locale.ROOT);
    }

    ChatServer server() {
        return server;
    }

    /** With its {@code #}. */
    String channel() {
        return "#" + channel;
    }

    boolean isChannelOwner(String otherNick) {
        return channel.equalsIgnoreCase(otherNick);
    }

    Optional<Account> account() {
        return Optional.ofNullable(account);
    }

    /** Empty while there is no token that works. */
    Optional<Pass> pass() {
        return account()
                .flatMap(own -> own.token().map(token -> new Pass(own.login().orElse(nick), token)));
    }
}
