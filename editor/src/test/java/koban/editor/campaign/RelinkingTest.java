package koban.editor.campaign;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.editor.operations.EditRefused;
import koban.format.MapFile;
import koban.map.Settings;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RelinkingTest {
    @TempDir
    private Path folder;

    @Test
    void everyMoveGivesItsOrderAndCanBeUndone() throws IOException {
        List<Path> files = List.of(write("d", "b"), write("b", "c"), write("c", "a"), write("a", "lost"));
        Campaign campaign = Campaign.from(files.get(0), Map.of());

        for (int from = 0; from < files.size(); from++) {
            for (int to = 0; to < files.size(); to++) {
                List<Path> wanted = new ArrayList<>(files);
                wanted.add(to, wanted.remove(from));
                Relinking move = campaign.moving(from, to);
                Campaign moved = after(campaign, move.after());

                assertThat(moved.files()).isEqualTo(wanted);
                assertThat(moved.tail()).isEqualTo(file("lost"));
                assertThat(after(moved, move.before())).isEqualTo(campaign);
            }
        }
    }

    @Test
    void itIsFoundFromAnyMapAndThroughAnUnsavedNext() throws IOException {
        List<Path> files = List.of(write("z", "b"), write("b", null), write("c", "a"), write("a", null));
        Map<Path, TileMap> open = Map.of(file("b"), leadingTo("c"), file("a"), leadingTo(null));

        assertThat(Campaign.around(file("a"), open).files()).isEqualTo(files);
        assertThat(Campaign.around(file("b"), open).files()).isEqualTo(files);
    }

    @Test
    void aMapThatIsTakenOutLeadsNowhereAndNothingLeadsBackToIt() throws IOException {
        write("b", "c");
        write("c", "b");

        assertThat(Campaign.from(write("a", "b"), Map.of()).removing(1).after().nexts())
                .containsOnly(entry(file("a"), "c.yaml"), entry(file("b"), ""), entry(file("c"), ""));
    }

    @Test
    void anAddedMapBringsThoseAfterItButMakesNoRing() throws IOException {
        write("b", null);
        write("y", "b");
        Campaign campaign = Campaign.from(write("a", "b"), Map.of());

        assertThat(campaign.adding(Campaign.from(write("x", "y"), Map.of()))
                        .after()
                        .nexts())
                .containsOnly(entry(file("b"), "x.yaml"), entry(file("y"), ""));
    }

    @Test
    void noMapIsMadeToLeadOutOfItsFolder() throws IOException {
        write("deep/b", null);
        Campaign campaign = Campaign.from(write("a", "deep/b"), Map.of());

        assertThatThrownBy(() -> campaign.moving(1, 0))
                .isInstanceOf(EditRefused.class)
                .hasMessageStartingWith("b.yaml cannot lead to a.yaml");
    }

    @Test
    void aMapFromElsewhereIsCopiedWithItsCommentsAndPicturesAndReplacesNothing() throws Exception {
        Stop last = Campaign.from(write("game/cave", null), Map.of()).last();
        Files.writeString(folder.resolve("floor.png"), "floor");
        Path elsewhere =
                Files.writeString(file("cave"), "# Damp.\nname: Cave\nbackdrop: floor.png\ngrid: ..\nnext: far.yaml\n");

        Path copy = Newcomers.inReach(elsewhere, last, Map.of());

        assertThat(copy)
                .isEqualTo(file("game/cave-2"))
                .hasContent("# Damp.\nname: Cave\nbackdrop: floor.png\ngrid: ..\n");
        assertThat(folder.resolve("game/floor.png")).hasContent("floor");
        assertThat(MapFile.read(last.file()).map()).isEqualTo(last.map());
    }

    private static Campaign after(Campaign campaign, Relinking.Links links) {
        Map<Path, TileMap> maps = new HashMap<>();
        campaign.stops().forEach(stop -> maps.put(stop.file(), stop.map()));
        links.changes().forEach((file, change) -> maps.put(file, change.apply(maps.get(file))));
        return Campaign.from(links.first(), maps);
    }

    private Path write(String name, @Nullable String next) throws IOException {
        Files.createDirectories(file(name).getParent());
        return MapFile.write(file(name), leadingTo(next)).path();
    }

    private static TileMap leadingTo(@Nullable String next) {
        return draw("S.X").with(Settings.NEXT, next == null ? null : next + ".yaml");
    }

    private Path file(String name) {
        return folder.resolve(name + ".yaml");
    }
}
