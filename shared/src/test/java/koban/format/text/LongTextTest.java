package koban.format.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import koban.format.MapYaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LongTextTest {
    private static final int PIECE = LongText.PIECE;

    @ParameterizedTest
    @ValueSource(ints = {0, PIECE - 6, PIECE - 5, PIECE - 2, PIECE - 1, PIECE, 2 * PIECE - 1})
    void itActsAsAStringWhereverItsPiecesMeet(int before) throws Exception {
        String string = "a".repeat(before) + "🌋é\r\n";
        LongText text = LongText.of(string);
        int near = Math.max(0, before - 3);

        for (int from = near; from <= string.length(); from++) {
            assertThat(text.indexOf('\r', from)).isEqualTo(string.indexOf('\r', from));
            assertThat(text.startsWith("é\r\n", from)).isEqualTo(string.startsWith("é\r\n", from));
            assertThat(text.withEnd(from, "z").toString()).isEqualTo(string.substring(0, from) + "z");
            for (int to = from; to <= string.length(); to++) {
                assertThat(text.substring(from, to)).isEqualTo(string.substring(from, to));
            }
        }
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            Encoding encoding = new Encoding(charset, true);
            byte[] bytes = ("\uFEFF" + string).getBytes(charset);
            assertThat(encoding.encode(text)).isEqualTo(bytes);
            assertThat(encoding.decode(bytes).toString()).isEqualTo(string);
        }
    }

    @Test
    void theParserReadsAnEmojiAtEveryEdgeOfItsBuffer() throws Exception {
        for (String name : List.of("🌋".repeat(3000), "a" + "🌋".repeat(3000))) {
            assertThat(MapYaml.read("grid: .\nname: " + name, "a.yaml")
                            .settings()
                            .name())
                    .isEqualTo(name);
        }
    }
}
