package koban.format.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import koban.format.MapFile;
import koban.format.MapYaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncodedTextTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aMarkedTextKeepsItsEncodingAndItsMark(String charset) throws Exception {
        EncodedText read = EncodedText.decode("\uFEFF🌋é\r\n".getBytes(Charset.forName(charset)));

        assertThat(read.text()).isEqualTo("🌋é\r\n");
        assertThat(read.withText("Я").bytes()).isEqualTo("\uFEFFЯ".getBytes(Charset.forName(charset)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Höhle größe", "Café", "§", "“Müller” – 5 €"})
    void windows1252IsReadAndNamed(String name) throws Exception {
        Path file =
                Files.writeString(folder.resolve("a.yaml"), "grid: .\nname: " + name, Charset.forName("windows-1252"));

        assertThat(MapFile.read(file).map().settings().name()).isEqualTo(name);
        assertThat(MapFile.read(file).warnings().toString()).contains(":2:", "windows-1252");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cave § 2", "á", "ç", "ö", "鬼", "~{..~}", "\uFFFD"})
    void utf8WithFewTelltaleLettersIsNeverTakenForAnotherEncoding(String name) throws Exception {
        MapFile read = MapFile.read(Files.writeString(folder.resolve("a.yaml"), "grid: .\nname: " + name));

        assertThat(read.map().settings().name()).isEqualTo(name);
        assertThat(read.warnings()).isEmpty();
    }

    @Test
    void bytesOfAnotherEncodingAreRefusedWhereTheyStand() throws Exception {
        Path file = Files.writeString(folder.resolve("a.yaml"), "\uFEFFgrid: .\n");
        Files.writeString(file, "name: Café\n", StandardCharsets.ISO_8859_1, StandardOpenOption.APPEND);

        assertThatThrownBy(() -> MapFile.read(file)).hasMessageContaining(":2:10: the bytes here are not UTF-8");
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
