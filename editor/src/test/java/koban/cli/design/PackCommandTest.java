package koban.cli.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import koban.player.levels.ShippedMaps;
import koban.testing.CommandResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PackCommandTest {
    private static final Path EXAMPLE = Path.of("../maps/sunken-bell/1-the-sunken-bell.yaml");
    private static final String WINNABLE = "grid: |\n  ....\nfeatures: [{type: treasure, at: [3, 0]}]\n";

    @TempDir
    Path folder;

    @Test
    void theExamplePacksChecksCleanAndIsFair() {
        Path pack = folder.resolve("bell.koban");

        assertThat(koban("pack", EXAMPLE, pack).status()).isZero();

        assertThat(koban("check", pack).out()).containsOnlyOnce("Checked 3 files: no problems.");
        assertThat(koban("solve", pack, "--json", "--budget", 60).json())
                .map(answer -> answer.get("fair").asText())
                .containsExactly("fair", "fair", "fair");
        assertThat(koban("run", pack, "--seed", 1, "R").out()).startsWith("The Sunken Bell");
    }

    @Test
    void theSameFilesElsewhereGiveTheSameBytes() throws Exception {
        Path copy = ShippedMaps.unpackExample(folder.resolve("copy"));

        koban("pack", EXAMPLE, folder.resolve("one.koban"));
        koban("pack", copy, folder.resolve("other.koban"));

        assertThat(folder.resolve("one.koban")).hasSameBinaryContentAs(folder.resolve("other.koban"));
    }

    @Test
    void everyCauseOfARefusalIsNamed() throws IOException {
        Path first = Files.writeString(folder.resolve("a.yaml"), WINNABLE + "backdrop: lost.png\nnext: b.yaml");
        Files.writeString(folder.resolve("b.yaml"), "grid: |\n  ..\nnext: c.yaml");

        CommandResult result = koban("pack", first, folder.resolve("out.koban"));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("lost.png", "no-treasure", "c.yaml");
        assertThat(folder.resolve("out.koban")).doesNotExist();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void noLinkBringsInAFileFromOutsideTheFolder() throws IOException {
        Path quest = Files.createDirectory(folder.resolve("quest"));
        Files.createSymbolicLink(quest.resolve("b.yaml"), Files.writeString(folder.resolve("private.yaml"), WINNABLE));
        Path first = Files.writeString(quest.resolve("a.yaml"), WINNABLE + "next: b.yaml");

        assertThat(koban("pack", first, folder.resolve("out.koban")).err()).contains("leads out of the map's folder");
        assertThat(folder.resolve("out.koban")).doesNotExist();
    }

    private static CommandResult koban(Object... args) {
        return CommandResult.of(Main.program(), args);
    }
}
