package koban.stream.irc;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import koban.stream.signin.Loopback;
import koban.stream.signin.SignInDesk;
import koban.stream.signin.SignInService;
import org.jspecify.annotations.Nullable;

/** Where an IRC server listens. */
public record ChatServer(String host, int port, boolean secure) {
    public static final String TWITCH_URI = "ircs://irc.chat.twitch.tv:6697";
    public static final ChatServer TWITCH = parse(TWITCH_URI);

    private static final int SECURE_PORT = 6697;
    private static final int PLAIN_PORT = 6667;
    private static final int LAST_PORT = 65_535;

    /**
     * Reads {@code ircs://HOST:PORT} or {@code irc://HOST:PORT}.
     *
     * @throws IllegalArgumentException with a message for the user, which never repeats what may be a pasted token
     */
    public static ChatServer parse(String text) {
        String form = "a server is written ircs://HOST:PORT, or irc://HOST:PORT without TLS";
        URI uri;
        try {
            uri = new URI(text.toLowerCase(Locale.ROOT));
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(form, e);
        }
        boolean secure = "ircs".equals(uri.getScheme());
        if ((!secure && !"irc".equals(uri.getScheme()))
                || uri.getHost() == null
                || uri.getUserInfo() != null
                || uri.getPath().length() > 1
                || uri.getPort() == 0
                || uri.getPort() > LAST_PORT) {
            throw new IllegalArgumentException(form);
        }
        int usualPort = secure ? SECURE_PORT : PLAIN_PORT;
        return new ChatServer(
                uri.getHost().replaceAll("[\\[\\]]", ""), uri.getPort() < 0 ? usualPort : uri.getPort(), secure);
    }

    /**
     * Where this server's users sign in. Twitch's chat goes with Twitch's sign-in service and with no other, so that no
     * token crosses between Twitch and another server.
     *
     * @param address of the service, or null for the usual one: none, unless this is Twitch
     * @param data the folder for what is stored
     * @throws IllegalArgumentException with a message for the user
     */
    public Optional<SignInDesk> signInDesk(@Nullable String address, Path data) {
        boolean twitch = secure && host.equals(TWITCH.host);
        if (address == null && !twitch) {
            return Optional.empty();
        }
        SignInService service = address == null ? SignInService.TWITCH : SignInService.parse(address);
        if (service.isTwitch() != twitch) {
            throw new IllegalArgumentException("--server and --sign-in-server must both be Twitch's, or neither");
        }
        requireFitForToken();
        return Optional.of(
                new SignInDesk(service, toString(), data, System::currentTimeMillis, TimeUnit.SECONDS::sleep));
    }

    void requireFitForToken() {
        if (!secure && !Loopback.isNamedBy(host)) {
            throw new IllegalArgumentException(
                    "a token is sent only over TLS or to this computer; use ircs:// for " + this + ", or no token");
        }
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
