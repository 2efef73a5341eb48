package koban.stream.irc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import koban.stream.signin.SignInService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Decisions on text alone: nothing here opens a connection or looks up a name. */
class LoginTest {
    private static final ChatServer LOCAL = ChatServer.parse("irc://127.0.0.1:6667");

    @Test
    void twitchIsReachedOverTls() {
        assertThat(ChatServer.TWITCH).isEqualTo(new ChatServer("irc.chat.twitch.tv", 6697, true));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ircs://chat.invalid", "irc://127.0.0.1:1", "irc://LOCALHOST:1", "irc://[::1]:1"})
    void aTokenGoesOverTlsOrToLoopback(String uri) {
        assertThat(login(ChatServer.parse(uri), "town", "", "s3cret")
                        .pass()
                        .orElseThrow()
                        .password())
                .isEqualTo("oauth:s3cret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "irc://chat.invalid:6697",
                "irc://127.0.0.1.invalid",
                "irc://localhost.invalid",
                "irc://192.0.2.1"
            })
    void andNowhereElse(String uri) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> login(ChatServer.parse(uri), "town", "", "s3cret"))
                .withMessageContaining("only over TLS")
                .withMessageNotContaining("s3cret");
        assertThat(login(ChatServer.parse(uri), "town", "", "").pass()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "chat.invalid:6697",
                "https://chat.invalid",
                "irc://",
                "irc://a b",
                "irc://h:99999",
                "irc://u:p@h"
            })
    void saysHowAServerIsWritten(String uri) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ChatServer.parse(uri))
                .withMessageContaining("ircs://HOST:PORT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Town_1", "#town_1", " @town_1 ", "https://www.twitch.tv/Town_1"})
    void takesAChannelAsPeopleWriteIt(String typed) {
        assertThat(login(LOCAL, typed, "", "").channel()).isEqualTo("#town_1");
    }

    @Test
    void refusesWhatWouldBreakALineWithoutRepeatingIt() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> login(LOCAL, "oauth:s3cret", "", ""))
                .withMessageNotContaining("s3cret");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> login(LOCAL, "town", "", "s3cret\r\nQUIT"))
                .withMessageNotContaining("s3cret");
        assertThatIllegalArgumentException().isThrownBy(() -> login(LOCAL, "town", "a b", "s3cret"));
    }

    @Test
    void anotherServerHasNoSignInServiceUnlessOneIsNamed(@TempDir Path data) {
        assertThat(LOCAL.signInDesk(null, data)).isEmpty();
        assertThat(ChatServer.parse("ircs://irc.chat.twitch.tv.invalid").signInDesk(null, data))
                .isEmpty();
        assertThat(LOCAL.signInDesk("http://127.0.0.1:1", data).orElseThrow().service())
                .hasToString("127.0.0.1:1");
        assertThat(ChatServer.TWITCH.signInDesk(null, data).orElseThrow().service())
                .hasToString("id.twitch.tv");
    }

    @Test
    void noTokenCrossesBetweenTwitchAndAnotherServer(@TempDir Path data) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LOCAL.signInDesk("https://ID.twitch.tv.", data))
                .withMessageContaining("both");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ChatServer.TWITCH.signInDesk("http://127.0.0.1:1", data))
                .withMessageContaining("both");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "http://id.invalid",
                "http://127.0.0.1.invalid",
                "ftp://localhost",
                "https://u:p@id.invalid",
                "localhost:1",
                "https://id.invalid:99999"
            })
    void aSignInServerHasTlsOrIsOnLoopback(String uri) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SignInService.parse(uri))
                .withMessageContaining("https://HOST:PORT");
    }

    private static Login login(ChatServer server, String channel, String nick, String token) {
        return Login.of(server, channel, nick, Login.pasted(token, null));
    }
}
