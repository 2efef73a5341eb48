package koban.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import koban.geometry.Area;
import koban.map.Backdrop;
import koban.map.Extent;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.LandmarkLook;
import koban.map.MapPictures;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.PlayerView;
import koban.store.MapFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureKeysTest {
    private static final String TEXT = """
            # Mine
            backdrop: art/harbour.png
            terrain:
              reef: {symbol: "r", cost: 6, image: [art/reef-1.png, art/reef-2.png]}
              grass: {image: art/grass.png}
            grid: |
              ..rr..
              .#rr#.
            features:
              - {type: chest, at: [1, 0], kind: locked, image: art/box.png} # the box
              - {type: bonus, at: [4, 0], energy: 3, image: art/pearl.png}
              - {type: landmark, at: [0, 1], name: the wreck, look: tower}
              - {type: treasure, at: [5, 1], image: art/bell.png}
            """;

    @TempDir
    Path folder;

    private static TileMap read(String text) throws UnreadableMapException {
        return MapYaml.read(text, "bell");
    }

    @Test
    void listsEveryPictureAndWritesThemBack() throws Exception {
        TileMap map = read(TEXT);

        assertThat(map.pictures())
                .containsExactly(
                        "art/harbour.png",
                        "art/grass.png",
                        "art/reef-1.png",
                        "art/reef-2.png",
                        "art/box.png",
                        "art/pearl.png",
                        "art/bell.png");
        assertThat(read(MapYaml.write(map))).isEqualTo(map).isNotEqualTo(read(TEXT.replace("bell.png", "gong.png")));
        assertThat(LandmarkLook.of((Feature.Landmark) map.feature(0, 1)).id()).isEqualTo("tower");
    }

    @Test
    void renamedPicturesAreSavedInPlace() throws Exception {
        MapFile file = MapFile.read(Files.writeString(folder.resolve("bell.yaml"), TEXT));

        file.save(MapPictures.renamed(file.map(), path -> path.replace("art/", "new/")));

        assertThat(file.path()).hasContent(TEXT.replace("art/", "new/"));
    }

    @Test
    void aBackdropStaysOverItsTiles() throws Exception {
        TileMap cropped = read(TEXT).reframed(new Area(1, -2, 9, 9), Terrain.PATH);

        assertThat(MapYaml.write(cropped))
                .contains(
                        "backdrop: {image: art/harbour.png, at: [-1, 2], size: [6, 2]}",
                        "at: [0, 2], kind: locked, image: art/box.png");
        assertThat(read(TEXT.replace("art/harbour.png", "{image: a.png, at: [-0.25, 1], size: [7.5, 3]}"))
                        .settings()
                        .backdrop())
                .isEqualTo(new Backdrop("a.png", new Extent(-0.25, 1), new Extent(7.5, 3)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a.png", "/a.png", "art/../../a.png", "'C:\\a.png'", "'..\\a.png'"})
    void aPathThatLeavesTheFolderIsRefused(String path) {
        for (String own : List.of("art/harbour.png", "art/reef-2.png", "art/box.png")) {
            assertThatThrownBy(() -> read(TEXT.replace(own, path))).hasMessageContaining("within this file's folder");
        }
    }

    @Test
    void aHiddenFeatureKeepsItsPictureFromThePlayer() throws Exception {
        PlayerView view = Engine.start(read(TEXT), 1).view();

        assertThat(view.featuresIn(view.area()))
                .extracting(placed -> placed.art().image())
                .containsExactly("art/box.png", null);
        assertThat(view.art(4, 0)).isEqualTo(view.art(5, 1)).isEqualTo(FeatureArt.BUILT_IN);
    }

    @Test
    void picturesGoAlongToAnotherFolderUnderFreeNames() throws Exception {
        Path there = Files.createDirectories(folder.resolve("there/art"));
        Files.writeString(Files.createDirectory(folder.resolve("art")).resolve("box.png"), "mine");
        Files.writeString(folder.resolve("art/harbour.png"), "harbour");
        Files.writeString(there.resolve("box.png"), "theirs");
        TileMap map = MapFile.read(Files.writeString(folder.resolve("bell.yaml"), TEXT))
                .map();

        assertThat(PictureCopies.beside(folder.resolve("there/bell.yaml"), map))
                .isEqualTo(read(TEXT.replace("box.png", "box-2.png")));
        assertThat(there.resolve("box.png")).hasContent("theirs");
        assertThat(there.resolve("box-2.png")).hasContent("mine");
        assertThat(there.resolve("harbour.png")).hasContent("harbour");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderReadsNothingOutsideItself() throws Exception {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.writeString(folder.resolve("outer.png"), "outer");
        Files.createSymbolicLink(inner.resolve("near.png"), Files.writeString(inner.resolve("own.png"), "own"));
        Files.createSymbolicLink(inner.resolve("far.png"), folder.resolve("outer.png"));
        Files.createSymbolicLink(inner.resolve("up"), folder);
        MapFolder place = MapFolder.around(inner.resolve("map.yaml"));

        try (InputStream in = place.open("./near.png")) {
            assertThat(in).hasContent("own");
        }
        for (String path : List.of(
                "far.png",
                "up/outer.png",
                "../outer.png",
                folder.resolve("outer.png").toString())) {
            assertThatThrownBy(() -> place.open(path)).hasMessageContaining("the map's folder");
        }
    }
}
