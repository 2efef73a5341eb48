package koban.stream.irc;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Where an IRC server listens. */
public record ChatServer(String host, int port, boolean secure) {
    public static final String TWITCH_URI = "ircs://irc.chat.twitch.tv:6697";
    public static final ChatServer TWITCH = parse(TWITCH_URI);

    private static final int SECURE_PORT = 6697;
    private static final int PLAIN_PORT = 6667;
    private static final int LAST_PORT = 65_535;
    private static final Set<String> LOOPBACK_NAMES = Set.of("localhost", "::1", "0:0:0:0:0:0:0:1");
    private static final Pattern LOOPBACK_IPV4 = Pattern.compile("127(\\.(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)){3}");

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

    /** Judged on the text alone: a name that resolves to loopback now may resolve elsewhere at the next attempt. */
    boolean mayReceiveToken() {
        return secure
                || LOOPBACK_NAMES.contains(host)
                || LOOPBACK_IPV4.matcher(host).matches();
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
