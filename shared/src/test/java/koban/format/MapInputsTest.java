package koban.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole files as people type and save them. */
class MapInputsTest {
    static final Path INPUTS = Path.of("src/test/resources/koban/format/inputs");

    static List<Path> sameAsClean() throws IOException {
        try (Stream<Path> files = Files.list(INPUTS.resolve("same"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("sameAsClean")
    void everySpellingGivesTheCleanFile(Path file) throws Exception {
        assertThat(MapFile.read(file).map())
                .isEqualTo(MapFile.read(INPUTS.resolve("clean.yaml")).map());
    }

    @ParameterizedTest
    @CsvFileSource(resources = "inputs/refused/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void aRefusalNamesTheLineAndTheCause(String name, Integer line, String word) {
        Path file = INPUTS.resolve("refused").resolve(name);

        List<Problem> problems = catchThrowableOfType(UnreadableMapException.class, () -> MapFile.read(file))
                .problems();

        assertThat(problems).singleElement().satisfies(problem -> {
            assertThat(problem.message()).contains(word);
            assertThat(problem.toString()).startsWith(file + ":" + (line == null ? problem.line() : line) + ":");
            assertThat(problem.column()).isPositive();
        });
    }
}
