package koban.stream.signin;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import koban.store.IoMessages;
import org.jspecify.annotations.Nullable;

/** An account that is signed in, and renews its own token. Any thread may call it. */
public final class SignIn implements Account {
    /** Leaves time for many tries, should the service be down. */
    private static final long RENEW_AHEAD_MILLIS = 15 * 60_000;

    private final SignInService service;
    private final GrantFile file;
    private final LongSupplier clockMillis;
    private volatile Grant grant;
    private volatile boolean stale;
    private volatile @Nullable String lapse;

    /** What this sign-in last read from the file or wrote there; null if it does not stay signed in. */
    private @Nullable Grant stored;

    private long checkAt = Long.MIN_VALUE;
    private long renewAt = Long.MAX_VALUE;
    private boolean troubleTold;

    SignIn(SignInService service, GrantFile file, Grant grant, boolean isStored, LongSupplier clockMillis) {
        this.service = service;
        this.file = file;
        this.grant = grant;
        this.stored = isStored ? grant : null;
        this.clockMillis = clockMillis;
    }

    public String name() {
        return grant.login();
    }

    public String clientId() {
        return grant.clientId();
    }

    @Override
    public synchronized void keepFresh(Consumer<String> notices) {
        long now = clockMillis.getAsLong();
        if (lapse != null || now < checkAt) {
            return;
        }
        try {
            if (stale || now >= renewAt || !check(now)) {
                renew();
                // What another window renewed may itself have run out since.
                if (!check(now)) {
                    renew();
                    stale = !check(now);
                }
            } else if (stored != null && !stored.equals(grant)) {
                file.inTurn(this::saveUnlessReplaced);
            }
            troubleTold = false;
            checkAt = Math.min(now + (stale ? RETRY_MILLIS : CHECK_MILLIS), renewAt);
        } catch (SignInException e) {
            if (e.isRefusal()) {
                lapse = "The sign-in as " + name() + " has lapsed or was withdrawn (" + e.refusal() + ").";
                forgetLapsed();
            } else {
                postpone(now, notices, e.sentence() + " Koban tries again every minute.");
            }
        } catch (IOException e) {
            postpone(
                    now,
                    notices,
                    "The sign-in could not be saved: " + IoMessages.reason(e) + ". Koban keeps it while it runs.");
        }
    }

    @Override
    public Optional<String> token() {
        return stale || lapse != null ? Optional.empty() : Optional.of(grant.accessToken());
    }

    @Override
    public Optional<String> login() {
        return Optional.of(name());
    }

    @Override
    public synchronized void refused() {
        stale = true;
        checkAt = Long.MIN_VALUE;
    }

    @Override
    public Optional<String> lapse() {
        return Optional.ofNullable(lapse);
    }

    /** Deletes the stored token and revokes it. Either is tried even if the other fails. */
    public synchronized void signOut() throws SignInException {
        lapse = "You have signed out.";
        String faults = "";
        ExitDelay delay = ExitDelay.begin();
        try {
            if (stored != null) {
                file.inTurn(() -> {
                    followFile();
                    if (stored != null) {
                        file.delete();
                    }
                });
            }
        } catch (IOException e) {
            faults = "The stored sign-in could not be deleted: " + IoMessages.reason(e) + ". ";
        }
        try {
            revoke();
        } catch (SignInException e) {
            faults += e.isRefusal()
                    ? ""
                    : "The token could not be revoked: " + e.sentence()
                            + " Disconnect the application in Twitch's settings, under Connections.";
        } finally {
            delay.end();
        }
        if (!faults.isEmpty()) {
            throw new SignInException(faults.strip());
        }
    }

    /** An expired token cannot be revoked, though its refresh token lives on. */
    private void revoke() throws SignInException {
        try {
            service.revoke(grant);
        } catch (SignInException e) {
            if (!e.isRefusal()) {
                throw e;
            }
            service.revoke(service.refresh(grant));
        }
    }

    /** Whether the token still works. */
    private boolean check(long now) throws SignInException {
        try {
            long left = TimeUnit.SECONDS.toMillis(
                    service.validate(grant.accessToken()).secondsLeft());
            renewAt = left == 0 ? Long.MAX_VALUE : now + left - Math.min(RENEW_AHEAD_MILLIS, left / 2);
            return true;
        } catch (SignInException e) {
            if (e.isRefusal()) {
                return false;
            }
            throw e;
        }
    }

    /** A refresh token works once, so the program does not end between spending one and saving the next. */
    private void renew() throws SignInException, IOException {
        Grant old = grant;
        ExitDelay delay = ExitDelay.begin();
        try {
            if (stored == null) {
                accept(service.refresh(grant));
            } else {
                file.inTurn(this::renewStored);
            }
        } catch (IOException e) {
            // A full disk is no reason to stop posting.
            if (grant.equals(old)) {
                accept(service.refresh(grant));
            }
            throw e;
        } finally {
            delay.end();
        }
    }

    private void renewStored() throws SignInException, IOException {
        if (!followFile()) {
            accept(service.refresh(grant));
            saveUnlessReplaced();
        }
    }

    private void saveUnlessReplaced() throws IOException {
        if (!followFile() && stored != null) {
            file.save(grant);
            stored = grant;
        }
    }

    /**
     * Other windows and programs share the file. Returns true if one of them has renewed this sign-in. If one has
     * signed out, or in as someone else, the file is no longer this sign-in's.
     */
    private boolean followFile() {
        if (stored == null) {
            return false;
        }
        Grant found = file.load().value().orElse(null);
        if (stored.equals(found)) {
            return false;
        }
        if (found == null || !found.login().equals(name())) {
            stored = null;
            return false;
        }
        stored = found;
        accept(found);
        return true;
    }

    private void accept(Grant fresh) {
        grant = fresh;
        stale = false;
        renewAt = Long.MAX_VALUE;
    }

    private void forgetLapsed() {
        try {
            if (stored != null) {
                file.inTurn(() -> {
                    if (file.load().value().equals(Optional.ofNullable(stored))) {
                        file.delete();
                    }
                });
            }
        } catch (IOException | SignInException ignored) {
            // What stays behind no longer works, and the next sign-in replaces it.
        }
    }

    private void postpone(long now, Consumer<String> notices, String sentence) {
        checkAt = now + RETRY_MILLIS;
        if (!troubleTold) {
            troubleTold = true;
            notices.accept(sentence);
        }
    }
}
