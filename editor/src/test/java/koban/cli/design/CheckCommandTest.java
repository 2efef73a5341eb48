package koban.cli.design;

import static koban.testing.CommandResult.parse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import koban.analysis.findings.FindingCode;
import koban.testing.CommandResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private static final String SOUND = """
            energy: 5
            grid: |
              ..,.
            features:
              - {type: treasure, at: [3, 0]}
            """;

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFilesNameCannotCommandTheTerminalOrAddLines() throws IOException {
        write("a\033[2J\nb.yaml", "grid: ..");

        assertThat(check(folder).out()).hasLineCount(2).contains("a [2J b.yaml: error");
    }

    @Test
    void soundMapPasses() throws IOException {
        Path map = write("a.yaml", SOUND);

        assertThat(check(map))
                .isEqualTo(new CommandResult(0, "Checked 1 file: no problems." + System.lineSeparator(), ""));
        assertThat(check(map, "--json").json().get(0).get("findings")).isEmpty();
    }

    @Test
    void findingHasItsLineAndTile() throws IOException {
        Path map = write("a.yaml", SOUND.replace("energy: 5", "energy: 2"));

        CommandResult result = check(map, "--json");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.json().get(0).get("file").asText()).isEqualTo(map.toString());
        assertThat(result.json().get(0).get("findings")).containsExactly(parse("""
                {"severity": "error", "code": "no-sure-route", "line": 1, "column": null, "at": [1, 0],
                 "message": "No sure route: 2 energy short, running dry at [1, 0]."}"""));
        assertThat(check(map).out())
                .startsWith(map + ":1: error at [1, 0]: No sure route")
                .contains("(no-sure-route)", "Checked 1 file: 1 error.");
    }

    @Test
    void warningsDoNotFail() throws IOException {
        Path map = write("a.yaml", "name: Level #2\nnext: gone.yaml\n" + SOUND + "  - {type: bonus, at: [1, 0]}\n");

        CommandResult result = check(map, "--json");

        assertThat(result.status()).isZero();
        assertThat(result.json().get(0).get("findings"))
                .extracting(finding -> finding.get("code").asText() + " " + finding.get("line"))
                .containsExactly("no-effect 8", "doubtful-text 1", "next-missing 2");
    }

    @Test
    void unreadableFileIsAFindingAndTheRestAreStillChecked() throws IOException {
        Path bad = write("bad.yaml", SOUND + "danger: 9\n");

        CommandResult result = check(bad, folder.resolve("gone.yaml"), write("good.yaml", SOUND), "--json");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.json())
                .extracting(line -> line.findValuesAsText("code").toString())
                .containsExactly("[unreadable]", "[unreadable]", "[]");
        JsonNode first = result.json().get(0).get("findings").get(0);
        assertThat(first.get("line").asInt()).isEqualTo(6);
        assertThat(check(bad).out()).startsWith(bad + ":6:9: error: ");
    }

    @Test
    void folderIsSearchedInOrderForMapsAlone() throws IOException {
        write("b.YML", "next: deep/c.yaml\n" + SOUND);
        write("a.yaml", SOUND);
        write("deep/c.yaml", SOUND);
        write("notes.txt", "no map");
        write(".github/build.yaml", "no map");

        CommandResult result = check(folder, "--json");

        assertThat(result.status()).isZero();
        assertThat(result.json())
                .extracting(line -> folder.relativize(Path.of(line.get("file").asText())))
                .containsExactly(Path.of("a.yaml"), Path.of("b.YML"), Path.of("deep", "c.yaml"));
        assertThat(result.out()).doesNotContain("next-missing");
    }

    @Test
    void folderWithNoMapsFailsRatherThanPassingUnchecked() {
        assertThat(check(folder).status()).isEqualTo(1);
        assertThat(check().status()).isEqualTo(2);
    }

    @Test
    void manualListsEveryCode() throws IOException {
        String manual = Files.readString(Path.of("../docs/balancing.md"));

        assertThat(FindingCode.values()).allSatisfy(code -> assertThat(manual).contains("| `" + code.id() + "` |"));
    }

    private Path write(String name, String text) throws IOException {
        Path path = folder.resolve(name);
        Files.createDirectories(path.getParent());
        return Files.writeString(path, text);
    }

    private static CommandResult check(Object... args) {
        return CommandResult.of(
                Main.program(),
                Stream.concat(Stream.of("check"), Stream.of(args)).toArray());
    }
}
