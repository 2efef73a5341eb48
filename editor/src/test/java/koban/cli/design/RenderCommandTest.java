package koban.cli.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import koban.format.MapYaml;
import koban.map.TestMaps;
import koban.testing.CommandResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderCommandTest {
    @TempDir
    Path folder;

    @Test
    void theImageHasTheAskedSizeOfTile() throws IOException {
        assertThat(render("S,TX", "usual.png").status()).isZero();
        assertThat(render("S,TX", "small.png", "--tile", "4").status()).isZero();

        BufferedImage usual = ImageIO.read(folder.resolve("usual.png").toFile());
        BufferedImage small = ImageIO.read(folder.resolve("small.png").toFile());
        assertThat(new int[] {usual.getWidth(), usual.getHeight(), small.getWidth(), small.getHeight()})
                .containsExactly(192, 48, 16, 4);
    }

    @Test
    void secretsShowOnlyWithSpoilers() throws IOException {
        render("S+CX", "one.png");
        render("SXL-", "other.png");
        render("S+CX", "spoiled.png", "--spoilers");

        assertThat(Files.readAllBytes(folder.resolve("one.png")))
                .isEqualTo(Files.readAllBytes(folder.resolve("other.png")))
                .isNotEqualTo(Files.readAllBytes(folder.resolve("spoiled.png")));
    }

    @Test
    void tooLargeAnImageIsRefusedAndTheOldOneStays() throws IOException {
        Path old = Files.writeString(folder.resolve("old.png"), "old");

        CommandResult result = render("SX", "old.png", "--tile", "2000000000");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("4000000000x2000000000", "1024 pixels a tile (2048x1024)");
        assertThat(old).hasContent("old");
    }

    @Test
    void aMissingFolderIsNamed() throws IOException {
        CommandResult result = render("SX", "gone/map.png");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("map.png: cannot be written: ").doesNotContain("Exception");
    }

    @Test
    void aWrongCallWritesNothing() throws IOException {
        assertThat(render("SX", "map.png", "--tile", "0").status()).isEqualTo(2);
        assertThat(render("SX", "map.jpg").status()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("map.yaml");
    }

    private CommandResult render(String row, String image, String... options) throws IOException {
        Path map = Files.writeString(folder.resolve("map.yaml"), MapYaml.write(TestMaps.draw(row)));
        return CommandResult.of(
                Main.program(),
                Stream.concat(Stream.of("render", map, folder.resolve(image)), Stream.of(options))
                        .toArray());
    }
}
