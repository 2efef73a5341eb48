package koban.stream.irc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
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
        assertThat(Login.of(ChatServer.parse(uri), "town", "", "s3cret").password())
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
                .isThrownBy(() -> Login.of(ChatServer.parse(uri), "town", "", "s3cret"))
                .withMessageContaining("only over TLS")
                .withMessageNotContaining("s3cret");
        assertThat(Login.of(ChatServer.parse(uri), "town", "", "").password()).isNull();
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
        assertThat(Login.of(LOCAL, typed, "", "").channel()).isEqualTo("#town_1");
    }

    @Test
    void refusesWhatWouldBreakALineWithoutRepeatingIt() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Login.of(LOCAL, "oauth:s3cret", "", ""))
                .withMessageNotContaining("s3cret");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Login.of(LOCAL, "town", "", "s3cret\r\nQUIT"))
                .withMessageNotContaining("s3cret");
        assertThatIllegalArgumentException().isThrownBy(() -> Login.of(LOCAL, "town", "a b", "s3cret"));
    }
}
