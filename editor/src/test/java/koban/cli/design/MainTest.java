package koban.cli.design;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.testing.CommandResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "edit",
                "play",
                "run",
                "check",
                "solve",
                "simulate",
                "generate",
                "convert",
                "render",
                "live",
                "pack",
                "completion"
            })
    void everyCommandHasHelpAndRefusesAnUnknownOption(String command) {
        var help = CommandResult.of(Main.program(), command, "--help");
        var wrong = CommandResult.of(Main.program(), command, "--no-such-option");

        assertThat(help.status()).isZero();
        assertThat(help.out()).startsWith("Usage: koban " + command);
        assertThat(CommandResult.of(Main.program(), "--help").out()).contains("  " + command + " ");
        assertThat(wrong.status()).isEqualTo(2);
        assertThat(wrong.out()).isEmpty();
        assertThat(wrong.err()).contains("koban " + command + " --help");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "check", "solve", "simulate"})
    void aMissingFileIsTheInputsFault(String command) {
        var result = CommandResult.of(Main.program(), command, "nowhere.yaml");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out() + result.err()).contains("nowhere.yaml").doesNotContain("Exception");
    }

    @Test
    void theVersionIsTheBuilds() {
        assertThat(CommandResult.of(Main.program(), "--version").out()).matches("Koban \\d+\\.\\d+\\.\\d+\\R");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({"koban si, simulate", "koban convert --w, --wall-layer", "koban live --cli, --client-id"})
    void bashCompletesCommandsAndOptions(String typed, String offered, @TempDir Path folder) throws Exception {
        Path script = Files.writeString(
                folder.resolve("koban.bash"),
                CommandResult.of(Main.program(), "completion").out());
        String complete = """
                source "$1"; COMP_LINE=$2; COMP_WORDS=($2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _complete_koban; printf %s "${COMPREPLY[*]}"
                """;

        Process bash = new ProcessBuilder("bash", "-c", complete, "bash", script.toString(), typed).start();

        assertThat(bash.getInputStream()).hasContent(offered);
    }

    @Test
    void aMisspeltCommandGetsASuggestion() {
        var result = CommandResult.of(Main.program(), "chek", "map.yaml");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("koban check");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../maps/town.yaml", "play"})
    void aWindowWithNoDisplaySaysSoInALine(String argument) throws Exception {
        assertThat(failureOf(new ProcessBuilder(koban(argument)), 1))
                .hasLineCount(1)
                .contains("no display");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"\"$@\" \"$name/a.yaml\"", "cd \"$name\" && \"$@\" a.yaml"})
    void aFolderThatTheLocaleCannotSpellIsExplained(String call, @TempDir Path folder) throws Exception {
        // The shell names the folder, since this test's own locale may be unable to.
        String script = "name=$(printf 'caf\\303\\251'); mkdir \"$name\"; echo 'grid: ..' > \"$name/a.yaml\"; " + call;
        var command = new ProcessBuilder(new ArrayList<>(List.of("sh", "-c", script, "sh")));
        command.command().addAll(koban("check"));
        command.directory(folder.toFile()).environment().put("LC_ALL", "C");

        assertThat(failureOf(command, 2)).contains("LC_ALL=C.UTF-8").doesNotContain("java.");
    }

    @ParameterizedTest
    @CsvSource({
        "run, --seed, x, is not a whole number",
        "run, --seed, 9223372036854775808, has too many digits",
        "solve, --energy, 2147483648, has too many digits",
        "solve, --budget, 2s, is not a number"
    })
    void aWrongNumberIsNamedInPlainWords(String command, String option, String value, String complaint) {
        var result = CommandResult.of(Main.program(), command, "map.yaml", option, value);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(option, "'" + value + "' " + complaint);
    }

    private static List<String> koban(String argument) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        return List.of(java, "-Djava.awt.headless=true", "-cp", classes, Main.class.getName(), argument);
    }

    /** All that a process printed before it ended with this status. */
    private static String failureOf(ProcessBuilder command, int status) throws Exception {
        command.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = command.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isEqualTo(status);
        return printed;
    }
}
