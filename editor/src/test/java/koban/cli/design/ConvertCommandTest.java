package koban.cli.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import koban.format.MapFile;
import koban.format.MapYaml;
import koban.format.RandomMaps;
import koban.map.TestMaps;
import koban.map.TileMap;
import koban.testing.CommandResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertCommandTest {
    @TempDir
    Path folder;

    private CommandResult convert(String in, String out, String... options) {
        Stream<Object> files = Stream.of("convert", folder.resolve(in), folder.resolve(out));
        return CommandResult.of(
                Main.program(), Stream.concat(files, Stream.of(options)).toArray());
    }

    @Test
    void writesTheCanonicalFormWhateverTheFindings() throws Exception {
        Files.writeString(folder.resolve("in.YML"), "# mine\nGRID: '#.'\nenergy: 010\n");

        assertThat(convert("in.YML", "out.yaml")).isEqualTo(new CommandResult(0, "", ""));
        assertThat(folder.resolve("out.yaml")).hasContent("koban: 1\nname: in\nenergy: 10\ngrid: |\n  #.\n");
        assertThat(convert("out.yaml", "again.yaml").status()).isZero();
        assertThat(folder.resolve("again.yaml")).hasSameBinaryContentAs(folder.resolve("out.yaml"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"in.yaml", "out.yaml", "out.csv", "out.tmx"})
    void aDifferentFileIsReplacedOnlyByForce(String out) throws Exception {
        Files.writeString(folder.resolve("in.yaml"), "# mine\ngrid: .\n");
        Files.writeString(folder.resolve(out), "# mine\ngrid: .\n");
        String[] before = folder.toFile().list();

        CommandResult refused = convert("in.yaml", out);

        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains(out + ": cannot be written: it exists with other content", "--force");
        assertThat(folder.resolve(out)).hasContent("# mine\ngrid: .\n");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(before);
        assertThat(convert("in.yaml", out, "--force").status()).isZero();
        assertThat(folder.resolve(out)).content().doesNotContain("# mine");
        assertThat(convert("in.yaml", out).status()).isZero();
    }

    @Test
    void theTilesetImageTakesAFreeNameEvenByForce() throws Exception {
        MapFile.write(folder.resolve("map.yaml"), TestMaps.draw("SX"));
        Files.writeString(folder.resolve("map-tiles.png"), "my art");
        Files.createDirectory(folder.resolve("map-tiles-2.png"));

        convert("map.yaml", "map.tmx", "--force");
        convert("map.yaml", "map.tmx", "--force");

        assertThat(folder.resolve("map-tiles.png")).hasContent("my art");
        assertThat(folder.resolve("map.tmx")).content().contains("\"map-tiles-3.png\"");
        assertThat(folder.resolve("map-tiles-3.png")).isNotEmptyFile();
        assertThat(folder.resolve("map-tiles-4.png")).doesNotExist();
    }

    @Test
    void aFileTooLargeForTheHeapIsNamed() throws Exception {
        Files.writeString(folder.resolve("in.yaml"), "grid: .\n" + ("#".repeat(999) + "\n").repeat(20_000));

        assertThat(convertInAProcess("-Xmx32m")).isOne();
        assertThat(Files.readAllLines(folder.resolve("koban.log")))
                .singleElement()
                .asString()
                .contains("in.yaml: cannot be read: it needs more than", "-Xmx2g");
    }

    @Test
    void aByteOrderMarkLoadsWhateverTheLocale() throws Exception {
        Files.writeString(folder.resolve("in.yaml"), "\uFEFFname: Café\r\ngrid: .\r\n");

        assertThat(convertInAProcess("-Xmx512m")).isZero();
        assertThat(Files.readString(folder.resolve("out.yaml"))).contains("name: Café\n");
    }

    private int convertInAProcess(String heap) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder koban = new ProcessBuilder(
                        java,
                        heap,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "convert",
                        folder.resolve("in.yaml").toString(),
                        folder.resolve("out.yaml").toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("koban.log").toFile());
        koban.environment().put("LC_ALL", "C");
        return koban.start().waitFor();
    }

    @Test
    void convertsTablesBothWaysAndListsWhatIsLost() throws Exception {
        MapFile.write(folder.resolve("map.yaml"), TestMaps.draw("5#", "2X"));

        assertThat(convert("map.yaml", "Test.tsv").err()).contains("left out: 1 feature");
        assertThat(convert("Test.tsv", "back.yaml").status()).isZero();
        assertThat(MapFile.read(folder.resolve("back.yaml")).map()).isEqualTo(TestMaps.draw("5#", "21"));
    }

    @Test
    void aWallLayerMustExist() throws Exception {
        MapFile.write(folder.resolve("map.yaml"), TestMaps.draw("5."));
        convert("map.yaml", "map.tmx");

        assertThat(convert("map.tmx", "out.csv", "--wall-layer", "costs").status())
                .isZero();
        assertThat(folder.resolve("out.csv")).hasContent("#,1");
        CommandResult unknown = convert("map.tmx", "out.csv", "--wall-layer", "Rocks");
        assertThat(unknown.status()).isOne();
        assertThat(unknown.err()).contains("no layer is named \"Rocks\"; its layers are: Ground, Costs, Features");
    }

    @Test
    void badInputLeavesTheOutputAsItWas() throws Exception {
        Files.writeString(folder.resolve("in.yaml"), "grid: .\nwelth: 2\n");
        Files.writeString(folder.resolve("out.yaml"), "old");

        CommandResult result = convert("in.yaml", "out.yaml");

        assertThat(result.status()).isOne();
        assertThat(result.err())
                .startsWith(folder.resolve("in.yaml") + ":2:1: ")
                .contains("did you mean wealth?");
        assertThat(folder.resolve("out.yaml")).hasContent("old");
        assertThat(convert("in.yaml", "out.png").status()).isEqualTo(2);
        assertThat(convert("in.txt", "out.yaml").status()).isEqualTo(2);
    }

    @Test
    void theTilesetImageShowsEachTerrainInItsOwnArt() throws Exception {
        MapFile.write(folder.resolve("map.yaml"), TestMaps.draw("SX"));

        convert("map.yaml", "map.tmx");

        BufferedImage image = ImageIO.read(folder.resolve("map-tiles.png").toFile());
        assertThat(folder.resolve("map.tmx"))
                .content()
                .contains("\"map-tiles.png\" width=\"" + image.getWidth() + "\" height=\"" + image.getHeight());
        assertThat(IntStream.range(0, 8)
                        .map(terrain -> image.getRGB(terrain * 32 + 16, 16))
                        .boxed())
                .doesNotHaveDuplicates()
                .allMatch(argb -> argb >>> 24 == 0xff);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "json"})
    void aMapSavedAgainByTiledIsTheSameMap(String format) throws Exception {
        boolean installed = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(bin -> new File(bin, "tiled").canExecute());
        assumeTrue(installed || System.getenv("CI") != null, "Tiled is not installed");
        RandomMaps random = new RandomMaps(format.length());
        TileMap everyKey = MapFile.read(Path.of("../shared/src/test/resources/koban/format/version-1.yaml"))
                .map();
        for (TileMap map : List.of(everyKey, random.edited(random.map(), 200), random.edited(everyKey, 200))) {
            MapFile.write(folder.resolve("map.yaml"), map);
            assertThat(convert("map.yaml", "ours.tmx", "--force").status()).isZero();

            ProcessBuilder tiled = new ProcessBuilder("tiled", "--export-map", format, "ours.tmx", "theirs." + format)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("tiled.log").toFile());
            tiled.environment().put("QT_QPA_PLATFORM", "offscreen");
            tiled.environment().put("XDG_CONFIG_HOME", folder.toString());
            assertThat(tiled.start().waitFor()).isZero();

            assertThat(convert("theirs." + format, "back.yaml", "--force")).isEqualTo(new CommandResult(0, "", ""));
            assertThat(Files.readString(folder.resolve("back.yaml"))).isEqualTo(MapYaml.write(map));
        }
    }
}
