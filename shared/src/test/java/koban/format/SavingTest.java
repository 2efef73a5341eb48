package koban.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Look;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TestMaps;
import koban.map.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SavingTest {
    private static final String TYPED = """
            # The cave
            Energy: 030   # tight
            x-todo: [bats]
            grid: |
               ..,
               .#,
            costs: |
               .   .   12
               .   .   .
            features:
              # the prize
              - {at: [2, 0], type: treasure}  # far corner
              - type: bonus  # a snack
                at: [0, 1]
                energy: 5
            """;

    @TempDir
    Path folder;

    private MapFile typed(String text) throws Exception {
        return MapFile.read(Files.writeString(folder.resolve("cave.yaml"), text));
    }

    private String saved(String text, UnaryOperator<TileMap> edit) throws Exception {
        MapFile file = typed(text);
        assertThat(file.save(edit.apply(file.map())).notice()).isEmpty();
        return Files.readString(file.path());
    }

    @Test
    void onlyWhatWasEditedChanges() throws Exception {
        assertThat(saved(
                        TYPED,
                        map -> map.withSettings(settings ->
                                        settings.with(Settings.ENERGY, 45).with(Settings.TIMER, 60))
                                .edit(draft ->
                                        draft.terrain(0, 0, Terrain.WATER).cost(1, 0, 150))))
                .isEqualTo(TYPED.replace("030   # tight", "45   # tight\ntimer: 60")
                        .replace("..,", "~.,")
                        .replace(".   .   12", ".   150 12"));
    }

    @Test
    void commentsStayThroughMovingAddingAndRemovingFeatures() throws Exception {
        assertThat(saved(
                        TYPED,
                        map -> map.edit(draft -> draft.place(new Pos(2, 1), new Feature.Treasure())
                                .clear(new Pos(0, 1))
                                .place(new Pos(1, 0), new Feature.Ruin()))))
                .endsWith("""
                        features:
                          - {type: ruin, at: [1, 0]}
                          # the prize
                          - {at: [2, 1], type: treasure}  # far corner
                          # a snack
                        """);
    }

    @Test
    void anEditToAnAnchoredValueDoesNotSpread() throws Exception {
        assertThat(saved("energy: &n 30\nhp: *n\ngrid: .\n", map -> map.with(Settings.ENERGY, 9)))
                .isEqualTo("energy: 9\nhp: 30\ngrid: .\n");
    }

    static List<Path> inputs() throws IOException {
        return MapInputsTest.sameAsClean();
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void anEditThatIsTakenBackSavesTheOriginalBytes(Path input) throws Exception {
        MapFile file = MapFile.read(Files.copy(input, folder.resolve("map.yaml")));
        TileMap edited = file.map().edit(draft -> draft.clear(new Pos(0, 2)).cost(2, 1, 0));

        MapFile.Saved saved = file.save(edited);
        assertThat(saved.notice()).isEmpty();
        assertThat(MapFile.read(file.path()).map()).isEqualTo(edited);
        assertThat(Files.readAllBytes(file.path())).startsWith(Arrays.copyOf(Files.readAllBytes(input), 4));

        saved.file().save(file.map());
        assertThat(file.path()).hasSameBinaryContentAs(input);
    }

    @Test
    void aCanonicalFileStaysCanonical() throws Exception {
        TileMap map = TestMaps.draw("S7+X").with(Settings.DANGER, 3);

        MapFile.write(folder.resolve("a.yaml"), map).save(TestMaps.draw("SX.+"));

        assertThat(folder.resolve("a.yaml")).hasContent(MapYaml.write(TestMaps.draw("SX.+")));
    }

    @Test
    void aMapNamedByItsFileKeepsThatNameInAnother() throws Exception {
        MapFile file = typed(TYPED);

        file.saveAs(folder.resolve("copy.yaml"), file.map());

        assertThat(folder.resolve("copy.yaml")).hasContent(TYPED.replace("Energy", "name: cave\nEnergy"));
    }

    @Test
    void whatCannotBeChangedInPlaceIsSaidAndBackedUp() throws Exception {
        String merged = "# shared\n<<: {timer: 60}\ngrid: .\n";
        MapFile file = typed(merged);
        TileMap edited = file.map().with(Settings.TIMER, null);

        MapFile.Saved saved = file.save(edited);

        assertThat(saved.notice().orElseThrow()).contains("written afresh", "cave.yaml.bak");
        assertThat(folder.resolve("cave.yaml.bak")).hasContent(merged);
        assertThat(file.path()).hasContent(MapYaml.write(edited));
        assertThat(saved.file().save(edited.with(Settings.HP, 5)).notice()).isEmpty();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("cave.yaml", "cave.yaml.bak");
    }

    @Test
    void windows1252BecomesUtf8OnlyForALetterThatItLacks() throws Exception {
        Charset legacy = Charset.forName("windows-1252");
        MapFile file = MapFile.read(Files.writeString(folder.resolve("a.yaml"), "# é\nname: a\ngrid: .\n", legacy));

        file.save(file.map().with(Settings.NAME, "Ö"));
        assertThat(Files.readString(file.path(), legacy)).isEqualTo("# é\nname: Ö\ngrid: .\n");

        assertThat(file.save(file.map().with(Settings.NAME, "Я")).notice()).isPresent();
        assertThat(Files.readString(file.path())).isEqualTo("# é\nname: Я\ngrid: .\n");
    }

    @Test
    void aMapThatWouldNotReadBackNeverReplacesTheFile() throws Exception {
        MapFile file = typed(TYPED);
        Terrain longName = new Terrain("a".repeat(1500), 'a', 1, false, Look.PATH, null, "");

        assertThatThrownBy(() ->
                        file.save(file.map().withPalette(file.map().palette().with(longName))))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("would not open again");
        assertThat(file.path()).hasContent(TYPED);
        assertThat(folder.toFile().list()).containsExactly("cave.yaml");
    }

    @Test
    void anOutsideChangeIsSeenEvenAtTheSameSizeAndTime() throws Exception {
        MapFile file = typed(TYPED);
        FileTime time = Files.getLastModifiedTime(file.path());

        Files.setLastModifiedTime(file.path(), FileTime.fromMillis(0));
        assertThat(file.onDisk()).isEqualTo(MapFile.OnDisk.SAME);
        Files.setLastModifiedTime(Files.writeString(file.path(), TYPED.replace("030", "031")), time);
        assertThat(file.onDisk()).isEqualTo(MapFile.OnDisk.CHANGED);
        Files.delete(file.path());
        assertThat(file.onDisk()).isEqualTo(MapFile.OnDisk.MISSING);
    }

    @Test
    void opensAndSavesInACyrillicFolder() throws Exception {
        assumeTrue(
                Charset.forName(System.getProperty("sun.jnu.encoding"))
                        .newEncoder()
                        .canEncode('П'),
                "the locale cannot spell it");
        Path file = Files.createDirectory(folder.resolve("Пётр")).resolve("пещера.yaml");
        MapFile read = MapFile.read(Files.writeString(file, TYPED));

        read.save(read.map().with(Settings.HP, 5));

        assertThat(MapFile.read(file).map().settings()).extracting("name", "hp").containsExactly("пещера", 5);
    }
}
