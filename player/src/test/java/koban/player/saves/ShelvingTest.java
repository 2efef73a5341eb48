package koban.player.saves;

import static koban.map.TestMaps.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.format.pack.PackWriter;
import koban.map.Settings;
import koban.player.levels.MapSummary;
import koban.player.levels.Origin;
import koban.player.levels.Shelf;
import koban.player.levels.ShippedMaps;
import koban.store.MapFolder;
import koban.store.SafeFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShelvingTest {
    @TempDir
    Path home;

    @Test
    void aNewerEditionTakesTheShelfAndKeepsTheStarsButAnotherAuthorsPackDoesNot() throws Exception {
        Origin old = open(pack("old.koban", "Ann", "S.X"));
        Profile winner = load();
        winner.changeRecords(records -> records.withWin(old.beside("b.yaml"), 900, 3));
        winner.close();

        Origin newer = open(pack("new.koban", "Ann", "S...X"));
        Origin others = open(pack("other.koban", "Bo", "S.X"));

        Profile profile = load();
        assertThat(profile.shelves().all()).map(Shelf::first).containsExactly(newer, others);
        assertThat(profile.records().bestOn(newer.beside("b.yaml"))).contains(new Records.Best(900, 3));
        assertThat(profile.records().bestOn(others.beside("b.yaml"))).isEmpty();
        profile.close();
    }

    @Test
    void looseMapsShareTheShelfOfTheirFirstInWhateverOrderTheyAreOpened() throws Exception {
        pack("unused.koban", "Ann", "S.X");
        Path before = MapFile.write(home.resolve("before.yaml"), draw("S.X").with(Settings.NEXT, "a.yaml"))
                .path();

        for (String name : List.of("b.yaml", "a.yaml", "before.yaml", "a.yaml")) {
            open(home.resolve(name));
        }

        Profile profile = load();
        assertThat(profile.shelves().all()).map(Shelf::first).containsExactly(Origin.of(before));
        profile.close();
    }

    @Test
    void aShelfWhosePackHasGoneSaysSo() throws Exception {
        Path file = pack("gone.koban", "Ann", "S.X");
        Shelf shelf = Shelf.beginningWith(Origin.opening(file).load());
        Files.delete(file);

        assertThat(shelf.read().trouble()).singleElement().asString().contains("gone.koban");
    }

    @Test
    void theExampleHasAShelfFromTheStart() throws UnreadableMapException {
        assertThat(ShippedMaps.shelves())
                .flatMap(shelf -> shelf.read().maps())
                .map(MapSummary::origin)
                .map(Origin::fileName)
                .containsExactly("1-the-sunken-bell.yaml", "2-coral-gardens.yaml", "3-the-octopus-king.yaml");
    }

    @Test
    void shelvesOfVersion1StillLoad() throws IOException {
        try (InputStream in = ShelvingTest.class.getResourceAsStream("v1/shelves.json")) {
            Files.copy(in, home.resolve("shelves.json"));
        }

        Profile profile = load();
        Shelves shelves = profile.shelves();
        profile.close();

        assertThat(shelves.all()).map(Shelf::title, Shelf::file).containsExactly(tuple("One", "/packs/one.koban"));
        assertThat(shelves.shown()).isEqualTo(shelves.all().get(0).key());
    }

    private Origin open(Path file) throws UnreadableMapException {
        Origin origin = Origin.opening(file);
        Profile profile = load();
        Shelving.shelve(origin.load(), profile);
        profile.close();
        return origin;
    }

    private Profile load() {
        List<String> told = new ArrayList<>();
        Profile profile = Profile.load(home, home, told::add);
        profile.catchUp();
        assertThat(told).isEmpty();
        return profile;
    }

    private Path pack(String name, String author, String secondMap) throws IOException {
        Path first = home.resolve("a.yaml");
        MapFile.write(first, draw("S.X").with(Settings.AUTHOR, author).with(Settings.NEXT, "b.yaml"));
        MapFile.write(home.resolve("b.yaml"), draw(secondMap));
        PackWriter writer = new PackWriter(MapFolder.around(first), "a.yaml");
        writer.add("a.yaml");
        writer.add("b.yaml");
        SafeFiles.stream(home.resolve(name), writer);
        return home.resolve(name);
    }
}
