package koban.stream.irc;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The name and the token with which one connection logs in. The token leaves it only as the password. */
final class Pass {
    final String nick;

    private final String token;

    Pass(String nick, String token) {
        this.nick = nick;
        this.token = token;
    }

    static Pass anonymous() {
        return new Pass("justinfan" + ThreadLocalRandom.current().nextInt(10_000, 100_000), "");
    }

    boolean mayPost() {
        return !token.isEmpty();
    }

    @Nullable
    String password() {
        return mayPost() ? "oauth:" + token : null;
    }

    /** Text from the server, in case it repeats the token back. */
    String censor(String text) {
        return mayPost() ? text.replace(token, "***") : text;
    }
}
