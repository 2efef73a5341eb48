package koban.live.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ChatTextTest {
    @Test
    void dropsBreaksControlsAndOverridesButKeepsEveryScript() {
        assertThat(ChatText.plain(" a\r\nb\u202e\u001b\u0000  שלום <html>🐢", 25))
                .isEqualTo("a b שלום <html>🐢");
    }

    @Test
    void cutsBetweenCodePoints() {
        assertThat(ChatText.plain("🐢".repeat(1_000), 3)).isEqualTo("🐢🐢…");
        assertThat(ChatText.plain("abc ", 3)).isEqualTo("abc");
    }

    @Test
    void packsIntoAsFewMessagesAsFit() {
        assertThat(ChatText.pack("Clues:", Collections.nCopies(5, "x".repeat(85))))
                .hasSize(1);
        assertThat(ChatText.pack("Clues:", Collections.nCopies(6, "x".repeat(85))))
                .hasSize(2)
                .allMatch(text -> text.startsWith("Clues: x"));
    }

    @Property(tries = 100, seed = "6")
    void anyTextFitsOneLine(@ForAll String text) {
        String line = ChatText.fit(ChatText.plain(text.repeat(9), ChatText.MESSAGE_LENGTH));

        assertThat(line.getBytes(UTF_8).length).isLessThanOrEqualTo(ChatText.MESSAGE_BYTES);
        assertThat(line).doesNotContainPattern("\\R|\\p{Cc}");
    }
}
