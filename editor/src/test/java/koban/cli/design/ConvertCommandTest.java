package koban.cli.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import koban.editor.scenery.TiledPrograms;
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

    private void writeATownInItsOwnArt() throws Exception {
        Files.createDirectories(folder.resolve("out"));
        ImageIO.write(
                new BufferedImage(16, 8, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("land.png").toFile());
        Files.writeString(folder.resolve("town.tmx"), """
                <map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
                 <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="land.png"/></tileset>
                 <layer name="Rocks"><data encoding="csv">0,2,1</data></layer>
                </map>""");
    }

    @Test
    void aTiledMapsArtGoesBesideTheNewMapUnderAFreeName() throws Exception {
        writeATownInItsOwnArt();
        Files.writeString(folder.resolve("out/mine-backdrop.png"), "my art");

        assertThat(convert("town.tmx", "out/mine.yaml", "--wall-layer", "Rocks").status())
                .isZero();
        assertThat(convert("town.tmx", "out/mine.yaml", "--wall-layer", "Rocks").status())
                .isZero();
        convert("town.tmx", "out/bare.yaml", "--no-backdrop");
        convert("town.tmx", "out/costs.csv");

        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder(
                        "mine.yaml", "mine-backdrop.png", "mine-backdrop-2.png", "bare.yaml", "costs.csv");
        assertThat(folder.resolve("out/mine.yaml")).content().contains("backdrop: mine-backdrop-2.png", ".##");
        assertThat(folder.resolve("out/bare.yaml")).content().doesNotContain("backdrop");
        assertThat(ImageIO.read(folder.resolve("out/mine-backdrop-2.png").toFile())
                        .getRGB(8, 0))
                .isEqualTo(0xff000000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"taken.yaml", "taken.tmx"})
    void aRefusalLeavesNoPictureBehind(String name) throws Exception {
        writeATownInItsOwnArt();
        Files.writeString(folder.resolve("out").resolve(name), "mine");

        assertThat(convert("town.tmx", "out/" + name).status()).isOne();
        assertThat(folder.resolve("out").toFile().list()).containsExactly(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "backdrop: {image: art/sea.png, at: [-1, 0], size: [4, 2]}\n"})
    void anExportedMapComesBackTheSameWithItsOwnPicturesAndNoOthers(String backdrop) throws Exception {
        writeATownInItsOwnArt();
        Files.createDirectories(folder.resolve("back"));
        Files.copy(
                folder.resolve("land.png"),
                Files.createDirectory(folder.resolve("art")).resolve("sea.png"));
        Files.writeString(folder.resolve("map.yaml"), backdrop + """
                terrain: {reef: {symbol: r, cost: 6, image: [art/sea.png]}}
                grid: "#r."
                features: [{type: landmark, at: [2, 0], name: the wreck, image: land.png}]
                """);

        assertThat(convert("map.yaml", "out/map.tmx").status()).isZero();

        assertThat(convert("out/map.tmx", "back/map.yaml")).isEqualTo(new CommandResult(0, "", ""));
        assertThat(MapFile.read(folder.resolve("back/map.yaml")).map())
                .isEqualTo(MapFile.read(folder.resolve("map.yaml")).map());
        assertThat(folder.resolve("back").toFile().list()).containsExactlyInAnyOrder("map.yaml", "land.png", "art");
        assertThat(folder.resolve("back/art/sea.png")).hasSameBinaryContentAs(folder.resolve("land.png"));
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
        RandomMaps random = new RandomMaps(format.length());
        TileMap everyKey = MapFile.read(Path.of("../shared/src/test/resources/koban/format/version-1.yaml"))
                .map();
        for (TileMap map : List.of(everyKey, random.edited(random.map(), 200), random.edited(everyKey, 200))) {
            MapFile.write(folder.resolve("map.yaml"), map);
            assertThat(convert("map.yaml", "ours.tmx", "--force").status()).isZero();

            TiledPrograms.run(folder, "tiled", "--export-map", format, "ours.tmx", "theirs." + format);

            assertThat(convert("theirs." + format, "back.yaml", "--force")).isEqualTo(new CommandResult(0, "", ""));
            assertThat(Files.readString(folder.resolve("back.yaml"))).isEqualTo(MapYaml.write(map));
        }
    }
}
