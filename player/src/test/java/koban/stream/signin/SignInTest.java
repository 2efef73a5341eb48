package koban.stream.signin;

import static koban.stream.signin.LoopbackSignIn.CLIENT_ID;
import static koban.stream.signin.LoopbackSignIn.SECRET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against a service on loopback. Time passes only when a test moves the clock. */
class SignInTest {
    private static final long MINUTE = 60_000;

    private final AtomicLong clock = new AtomicLong();
    private final List<String> notices = new ArrayList<>();
    private LoopbackSignIn service;
    private SignInDesk desk;

    @TempDir
    Path home;

    @BeforeEach
    void start() throws IOException {
        service = new LoopbackSignIn(clock::get);
        desk = service.desk(home, clock);
    }

    @AfterEach
    void stop() {
        service.close();
        assertThat(notices).noneMatch(notice -> notice.contains(SECRET));
    }

    @Test
    void pollsAsAskedAndStoresNothingUnlessAsked() throws Exception {
        service.pollRefusals.addAll(List.of("authorization_pending", "slow_down", "authorization_pending"));

        SignIn account = signIn(false);

        assertThat(account.name()).isEqualTo("kobot");
        assertThat(clock).hasValue((1 + 1 + 6 + 6) * 1_000);
        minutes(account, 300);
        account.signOut();
        assertThat(home).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "access_denied, declined",
        "expired_token, expired",
        "invalid device code, expired",
        "missing client secret, Public"
    })
    void saysWhyASignInFailed(String refusal, String words) {
        service.pollRefusals.add(refusal);

        assertThatThrownBy(() -> signIn(true))
                .isInstanceOf(SignInException.class)
                .hasMessageContaining(words);
        assertThatThrownBy(() -> desk.begin("unknown")).hasMessageContaining("Check the client id");
    }

    @Test
    void givesUpWhenTheCodeRunsOut() {
        service.confirmed = false;
        desk = new SignInDesk(desk.service(), "chat", home, clock::get, seconds -> clock.addAndGet(10 * MINUTE));

        assertThatThrownBy(() -> signIn(true)).hasMessageContaining("expired");
    }

    @Test
    void aSignInCancelledAtTheLastMomentKeepsNothing() {
        desk = new SignInDesk(
                desk.service(),
                "chat",
                home,
                clock::get,
                seconds -> Thread.currentThread().interrupt());

        assertThatThrownBy(() -> signIn(true)).isInstanceOf(InterruptedException.class);
        assertThat(service.hasLiveGrant()).isFalse();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void checksEveryHourAndRenewsBeforeTheTokenExpires() throws Exception {
        SignIn account = signIn(true);

        for (int hour = 0; hour < 9; hour++) {
            service.requests.clear();
            minutes(account, 60);
            assertThat(service.requests).contains("validate").hasSizeLessThan(5);
        }

        assertThat(account.token()).contains(SECRET + "-access3");
        assertThat(restarted().token()).isEqualTo(account.token());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has other permissions")
    void onlyItsOwnerCanReadTheFileEvenAfterARenewal() throws Exception {
        minutes(signIn(true), 300);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(storedFile())))
                .isEqualTo("rw-------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("sign-in"))))
                .isEqualTo("rwx------");
    }

    @Test
    void twoProgramsShareOneRefreshTokenWithoutSpendingItTwice() throws Exception {
        SignIn one = signIn(true);
        SignIn other = restarted();

        for (SignIn account : List.of(one, other, other, one)) {
            clock.addAndGet(300 * MINUTE);
            account.keepFresh(notices::add);
            assertThat(service.accepts(account.token().orElseThrow())).isTrue();
        }
    }

    @Test
    void anOutageIsToldOnceAndOutlasted() throws Exception {
        SignIn account = signIn(true);
        service.down = true;
        for (int minute = 0; minute < 30; minute++) {
            clock.addAndGet(10 * MINUTE);
            account.keepFresh(notices::add);
        }

        service.down = false;
        minutes(account, 1);

        assertThat(notices).singleElement().asString().contains("not working", "tries again");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has other permissions")
    void aRenewedTokenThatCouldNotBeSavedIsSavedLater() throws Exception {
        SignIn account = signIn(true);
        Files.setPosixFilePermissions(storedFile(), PosixFilePermissions.fromString("r--------"));
        minutes(account, 235);
        assertThat(notices).singleElement().asString().contains("could not be saved");

        Files.setPosixFilePermissions(storedFile(), PosixFilePermissions.fromString("rw-------"));
        minutes(account, 1);

        assertThat(restarted().token()).contains(SECRET + "-access2");
    }

    @Test
    void aWithdrawnSignInLapsesAndIsForgotten() throws Exception {
        SignIn account = signIn(true);
        service.withdraw();

        account.keepFresh(notices::add);

        assertThat(account.token()).isEmpty();
        assertThat(account.lapse().orElseThrow()).contains("kobot");
        assertThat(desk.stored(notices::add)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0", "300"})
    void signingOutRevokesAndDeletesEvenOnceTheTokenHasExpired(int minutesLater) throws Exception {
        signIn(true);
        clock.addAndGet(minutesLater * MINUTE);

        restarted().signOut();

        assertThat(service.hasLiveGrant()).isFalse();
        assertThat(desk.stored(notices::add)).isEmpty();
    }

    @Test
    void signingOutDeletesEvenIfTheServiceIsDown() throws Exception {
        SignIn account = signIn(true);
        service.down = true;

        assertThatThrownBy(account::signOut).hasMessageContaining("could not be revoked");
        assertThat(desk.stored(notices::add)).isEmpty();
    }

    @Test
    void aStoredSignInIsForItsOwnChatServerAlone() throws Exception {
        signIn(true);

        assertThat(new SignInDesk(desk.service(), "other", home, clock::get, seconds -> {}).stored(notices::add))
                .isEmpty();
    }

    @Test
    void readsVersionOneAndSetsADamagedFileAsideWithoutQuotingIt() throws Exception {
        signIn(true);
        try (InputStream fixture = getClass().getResourceAsStream("sign-in-v1.json")) {
            Files.write(storedFile(), fixture.readAllBytes());
        }
        minutes(restarted(), 300);

        Files.writeString(storedFile(), "{\"version\": 1, \"data\": " + SECRET);
        assertThat(desk.stored(notices::add)).isEmpty();
        assertThat(notices).singleElement().asString().contains("is damaged");

        signIn(true).signOut();
        assertThat(home.resolve("sign-in"))
                .isDirectoryNotContaining(file -> !file.toString().endsWith(".lock"));
    }

    @Test
    void aPastedTokenTellsItsAccountAndWarnsOnceWhenItHasExpired() {
        PastedToken account = new PastedToken("oauth:" + service.issue(), desk.service(), clock::get);

        for (int hour = 0; hour < 7; hour++, clock.addAndGet(60 * MINUTE)) {
            account.keepFresh(notices::add);
        }

        assertThat(account.login()).contains("kobot");
        assertThat(account.lapse()).isEmpty();
        assertThat(notices).singleElement().asString().contains("has expired");
    }

    @Test
    void aPastedTokenWithoutTheScopesIsRefused() {
        service.scopes = "\"chat:read\"";
        PastedToken account = new PastedToken(service.issue(), desk.service(), clock::get);

        account.keepFresh(notices::add);

        assertThat(account.lapse().orElseThrow()).contains("chat:edit");
    }

    private SignIn signIn(boolean stay) throws SignInException, InterruptedException {
        return desk.finish(desk.begin(CLIENT_ID), stay, notices::add);
    }

    private SignIn restarted() {
        return service.desk(home, clock).stored(notices::add).orElseThrow();
    }

    /** The token must work all the while. */
    private void minutes(SignIn account, int count) {
        for (int minute = 0; minute < count; minute++) {
            clock.addAndGet(MINUTE);
            account.keepFresh(notices::add);
            assertThat(service.accepts(account.token().orElseThrow())).isTrue();
        }
    }

    private Path storedFile() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("sign-in"))) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .findAny()
                    .orElseThrow();
        }
    }
}
