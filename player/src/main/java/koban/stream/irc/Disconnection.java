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
 */
record Disconnection(String reason, Cause cause) {
    static final Disconnection BAD_TOKEN = new Disconnection("The token was refused.", Cause.TOKEN);
    static final Disconnection LEFT = new Disconnection("The hunt has left.", Cause.OWN_WISH);
    static final Disconnection OTHER_PASS = new Disconnection("The hunt logs in anew.", Cause.OWN_WISH);

    enum Cause {
        PASSING,
        /** Trying again would fail in the same way. */
        LASTING,
        TOKEN,
        /** The account is banned from the channel. */
        BAN,
        OWN_WISH
    }

    static Disconnection passing(String reason) {
        return new Disconnection(reason, Cause.PASSING);
    }

    static Disconnection lasting(String reason) {
        return new Disconnection(reason, Cause.LASTING);
    }

    static Disconnection of(@Nullable Throwable cause, ChatServer server) {
        if (has(cause, CertificateException.class)) {
            return lasting("The TLS certificate of " + server + " is not trusted, or is for another host name."
                    + " Nothing was sent to it.");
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
