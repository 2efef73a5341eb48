package koban.cli.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import koban.analysis.generator.Difficulty;
import koban.analysis.generator.Generator;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.testing.CommandResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateCommandTest {
    @TempDir
    Path folder;

    @Test
    void writesTheGeneratorsMap() throws UnreadableMapException {
        Path file = folder.resolve("new.yaml");

        var result = CommandResult.of(
                Main.program(), "generate", file, "--size", "12x9", "--difficulty", "easy", "--seed", "5");

        assertThat(result.out()).contains("12x9, easy", "seed 5");
        assertThat(MapFile.read(file).map()).isEqualTo(Generator.generate(12, 9, Difficulty.EASY, 5));
    }

    @ParameterizedTest
    @CsvSource({
        "new.yaml, --size, big, such as 20x14",
        "new.yaml, --size, 2x2, from 5 to 2048",
        "new.yaml, --size, 5000x20, from 5 to 2048",
        "new.yaml, --difficulty, brutal, normal or hard",
        "new.png, --seed, 1, .yaml"
    })
    void explainsAWrongCall(String name, String option, String value, String words) {
        var result = CommandResult.of(Main.program(), "generate", folder.resolve(name), option, value);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(words);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anotherMapIsReplacedOnlyByForce() throws UnreadableMapException {
        Path file = folder.resolve("new.yaml");
        CommandResult.of(Main.program(), "generate", file, "--size", "8x8", "--seed", "1");

        var same = CommandResult.of(Main.program(), "generate", file, "--size", "8x8", "--seed", "1");
        var other = CommandResult.of(Main.program(), "generate", file, "--size", "9x8", "--seed", "1");

        assertThat(same.status()).isZero();
        assertThat(other.status()).isOne();
        assertThat(other.err()).contains("--force");
        assertThat(MapFile.read(file).map().width()).isEqualTo(8);
        CommandResult.of(Main.program(), "generate", file, "--size", "9x8", "--seed", "1", "--force");
        assertThat(MapFile.read(file).map().width()).isEqualTo(9);
    }

    @Test
    void saysWhyAFileCannotBeWritten() {
        var result = CommandResult.of(
                Main.program(), "generate", folder.resolve("missing/new.yaml"), "--size", "8x8", "--seed", "1");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("new.yaml: cannot be written");
    }
}
