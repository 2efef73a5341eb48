package koban.stream.irc;

import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import koban.stream.chat.Chat;
import org.jspecify.annotations.Nullable;

/** Which channel to join, and as whom. The token leaves this class only as the password for its own server. */
public final class Login {
    public static final String TOKEN_VARIABLE = "KOBAN_TWITCH_TOKEN";

    private static final String TOKEN_PREFIX = "oauth:";
    private static final Pattern NAME = Pattern.compile("[a-z0-9_-]{1,25}");
    private static final Pattern TOKEN = Pattern.compile("[!-~]{1,400}");
    private static final Pattern BEFORE_CHANNEL = Pattern.compile("^(?:[#@]|(?:https?://)?(?:www\\.)?twitch\\.tv/)");

    private final ChatServer server;
    private final String channel;
    private final String nick;
    private final String token;

    private Login(ChatServer server, String channel, String nick, String token) {
        this.server = server;
        this.channel = channel;
        this.nick = nick;
        this.token = token;
    }

    /**
     * Checks what a user typed, without touching the network.
     *
     * @param channel its name, with or without {@code #}, or its address on Twitch
     * @param nick the account that posts; blank for the channel's own
     * @param token with or without {@code oauth:}; blank to read anonymously
     * @throws IllegalArgumentException with a message for the user, which never repeats what may be a pasted token
     */
    public static Login of(ChatServer server, String channel, String nick, String token) {
        String room = name("a channel", BEFORE_CHANNEL.matcher(lower(channel)).replaceFirst(""));
        String account = nick.isBlank() ? room : name("an account", lower(nick));
        if (token.isBlank()) {
            return new Login(
                    server, room, "justinfan" + ThreadLocalRandom.current().nextInt(10_000, 100_000), "");
        }
        String bare = token.strip().substring(lower(token).startsWith(TOKEN_PREFIX) ? TOKEN_PREFIX.length() : 0);
        if (!TOKEN.matcher(bare).matches()) {
            throw new IllegalArgumentException("a token is one word of letters and digits; copy it again");
        }
        if (!server.mayReceiveToken()) {
            throw new IllegalArgumentException(
                    "a token is sent only over TLS or to this computer; use ircs:// for " + server + ", or no token");
        }
        return new Login(server, room, account, bare);
    }

    /** The token in the environment; empty if there is none. */
    public static String tokenOfProcess() {
        return Objects.requireNonNullElse(System.getenv(TOKEN_VARIABLE), "");
    }

    /** Joins the channel and stays there. It returns at once; the listener hears how it goes. */
    public Chat connect(Chat.Listener listener) {
        return IrcChat.connect(this, listener, null, () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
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

    String nick() {
        return nick;
    }

    boolean mayPost() {
        return !token.isEmpty();
    }

    @Nullable
    String password() {
        return mayPost() ? TOKEN_PREFIX + token : null;
    }

    /** Text from the server, in case it repeats the token back. */
    String censor(String text) {
        return mayPost() ? text.replace(token, "***") : text;
    }
}
