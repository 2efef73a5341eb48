package koban.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import koban.testing.CommandResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"edit", "play", "run", "check", "solve", "simulate", "generate", "convert", "render", "live"})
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

    @Test
    void aMisspeltCommandGetsASuggestion() {
        var result = CommandResult.of(Main.program(), "chek", "map.yaml");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("koban check");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../maps/town.yaml", "play"})
    void aWindowWithNoDisplaySaysSoInALine(String argument) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ProcessBuilder(
                java,
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                argument);
        command.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = command.redirectErrorStream(true).start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .hasLineCount(1)
                .contains("no display");
        assertThat(process.waitFor()).isEqualTo(1);
    }
}
