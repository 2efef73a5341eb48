package koban.stream.signin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import koban.store.IoMessages;

/** Signs in by OAuth's device flow, for one chat server. Its methods take the network or the disk. */
public final class SignInDesk {
    private static final Pattern CLIENT_ID = Pattern.compile("[\\w-]{1,100}");
    private static final int SLOW_DOWN_SECONDS = 5;
    private static final String EXPIRED = "The code has expired. Ask for a new one.";

    private final SignInService service;
    private final GrantFile file;
    private final LongSupplier clockMillis;
    private final Sleep sleep;

    /** The wait between two polls. */
    public interface Sleep {
        void seconds(long seconds) throws InterruptedException;
    }

    /** Each pair of servers has a file of its own, so that no stored token is shown to a server it was not got for. */
    public SignInDesk(SignInService service, String chatServer, Path data, LongSupplier clockMillis, Sleep sleep) {
        String name = service.isTwitch()
                ? "twitch"
                : UUID.nameUUIDFromBytes((service + " " + chatServer).getBytes(UTF_8))
                        .toString();
        this.service = service;
        this.file = new GrantFile(data.resolve("sign-in"), name);
        this.clockMillis = clockMillis;
        this.sleep = sleep;
    }

    /**
     * Checks what a user pasted, without touching the network.
     *
     * @throws IllegalArgumentException with a message for the user, which never repeats what may be a pasted token
     */
    public static String clientId(String typed) {
        if (!CLIENT_ID.matcher(typed.strip()).matches()) {
            throw new IllegalArgumentException(
                    "a client id is one word of letters and digits; copy it from your application's page");
        }
        return typed.strip();
    }

    public SignInService service() {
        return service;
    }

    /** Whoever stayed signed in. Their token is checked when it is first used. */
    public Optional<SignIn> stored(Consumer<String> notices) {
        return file.load()
                .telling(notices)
                .map(grant -> new SignIn(service, file, grant, /* isStored= */ true, clockMillis));
    }

    public DeviceCode begin(String clientId) throws SignInException {
        try {
            return service.deviceCode(clientId);
        } catch (SignInException e) {
            throw e.isRefusal() ? wrongApplication(e) : e;
        }
    }

    /** Waits until the streamer has agreed. An interrupt cancels it, and nothing is then kept. */
    public SignIn finish(DeviceCode code, boolean stay, Consumer<String> notices)
            throws SignInException, InterruptedException {
        Grant grant = awaitGrant(code);
        if (Thread.interrupted()) {
            service.revoke(grant);
            throw new InterruptedException();
        }
        return new SignIn(service, file, grant, stay && save(grant, notices), clockMillis);
    }

    private Grant awaitGrant(DeviceCode code) throws SignInException, InterruptedException {
        long deadline = clockMillis.getAsLong() + TimeUnit.SECONDS.toMillis(code.lifeSeconds);
        long seconds = code.pollSeconds;
        Grant unnamed = null;
        while (clockMillis.getAsLong() < deadline) {
            sleep.seconds(seconds);
            try {
                unnamed = unnamed == null ? service.redeem(code) : unnamed;
                SignInService.Validity validity = service.validate(unnamed.accessToken());
                if (!validity.mayChat()) {
                    throw new SignInException("", "access_denied");
                }
                return new Grant(code.clientId, validity.login(), unnamed.accessToken(), unnamed.refreshToken());
            } catch (SignInException e) {
                switch (e.refusal()) {
                    case "", "authorization_pending" -> {}
                    case "slow_down" -> seconds += SLOW_DOWN_SECONDS;
                    case "access_denied", "authorization_declined" ->
                        throw new SignInException("The sign-in was declined on Twitch's page.");
                    case "expired_token", "invalid device code" -> throw new SignInException(EXPIRED);
                    default -> throw wrongApplication(e);
                }
            }
        }
        throw new SignInException(EXPIRED);
    }

    private boolean save(Grant grant, Consumer<String> notices) throws SignInException {
        try {
            file.inTurn(() -> file.save(grant));
            return true;
        } catch (IOException e) {
            notices.accept("The sign-in could not be saved: " + IoMessages.reason(e) + ". It lasts until Koban ends.");
            return false;
        }
    }

    private static SignInException wrongApplication(SignInException refusal) {
        return new SignInException(
                refusal.sentence() + " Check the client id, and that the application's client type is Public.");
    }
}
