package koban.stream.irc;

import java.net.ConnectException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * Why a connection ended.
 *
 * @param reason a sentence for the streamer
 * @param lasting whether trying again would fail in the same way
 */
record Disconnection(String reason, boolean lasting) {
    static final Disconnection BAD_TOKEN = new Disconnection(
            "Login authentication failed: the token is wrong or has expired. Get a new one with the scopes"
                    + " chat:read and chat:edit.",
            true);

    static Disconnection passing(String reason) {
        return new Disconnection(reason, false);
    }

    static Disconnection of(@Nullable Throwable cause, ChatServer server) {
        if (has(cause, CertificateException.class)) {
            return new Disconnection(
                    "The TLS certificate of " + server + " is not trusted, or is for another host name."
                            + " Nothing was sent to it.",
                    true);
        }
        if (has(cause, SSLException.class)) {
            return passing("TLS with " + server + " failed.");
        }
        if (has(cause, UnknownHostException.class)) {
            return passing("The name " + server.host() + " could not be looked up.");
        }
        return passing(
                has(cause, ConnectException.class)
                        ? server + " could not be reached."
                        : "The connection to " + server + " was lost.");
    }

    private static boolean has(@Nullable Throwable fault, Class<? extends Throwable> kind) {
        return fault != null && (kind.isInstance(fault) || has(fault.getCause(), kind));
    }
}
