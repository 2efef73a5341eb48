package koban.stream.signin;

import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A token that the streamer got elsewhere, which cannot be renewed. */
public final class PastedToken implements Account {
    private static final String PREFIX = "oauth:";
    private static final String REFUSED = "Login authentication failed: the token is wrong or has expired.";

    private final String token;
    private final @Nullable SignInService service;
    private final LongSupplier clockMillis;
    private long checkAt = Long.MIN_VALUE;
    private long expiresAt = Long.MAX_VALUE;
    private volatile @Nullable String login;
    private volatile @Nullable String lapse;

    /**
     * @param typed with or without {@code oauth:}
     * @param service null where only the chat can judge the token
     * @throws IllegalArgumentException with a message for the user, which never repeats the token
     */
    public PastedToken(String typed, @Nullable SignInService service, LongSupplier clockMillis) {
        String text = typed.strip();
        this.token = text.substring(text.toLowerCase(Locale.ROOT).startsWith(PREFIX) ? PREFIX.length() : 0);
        this.service = service;
        this.clockMillis = clockMillis;
        if (!SignInService.isWord(token)) {
            throw new IllegalArgumentException("a token is one word of letters and digits; copy it again");
        }
    }

    @Override
    public void keepFresh(Consumer<String> notices) {
        long now = clockMillis.getAsLong();
        if (service == null || lapse != null || now < checkAt) {
            return;
        }
        try {
            SignInService.Validity validity = service.validate(token);
            checkAt = now + CHECK_MILLIS;
            if (!validity.mayChat()) {
                lapse = "The token lacks the scopes chat:read and chat:edit.";
                return;
            }
            login = validity.login();
            if (validity.secondsLeft() > 0) {
                expiresAt = now + TimeUnit.SECONDS.toMillis(validity.secondsLeft());
            }
        } catch (SignInException e) {
            if (!e.isRefusal()) {
                checkAt = now + RETRY_MILLIS;
            } else if (now < expiresAt) {
                refused();
            } else {
                // Unlike one that was withdrawn, an expired token may go on serving the connection that it opened.
                checkAt = Long.MAX_VALUE;
                notices.accept("The token has expired, so Koban can post only until the connection drops."
                        + " Sign in with Twitch for one that renews itself.");
            }
        }
    }

    @Override
    public Optional<String> token() {
        return lapse == null ? Optional.of(token) : Optional.empty();
    }

    @Override
    public Optional<String> login() {
        return Optional.ofNullable(login);
    }

    @Override
    public void refused() {
        lapse = REFUSED;
    }

    @Override
    public Optional<String> lapse() {
        return Optional.ofNullable(lapse);
    }
}
