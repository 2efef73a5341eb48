package koban.stream.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.live.Find;
import koban.live.Loot;
import koban.live.Viewer;
import koban.live.Viewer.Origin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatsBookTest {
    private static final Viewer ANN = Origin.CHANNEL.viewer("42", "Ann");

    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void readsVersionOneAndFollowsAViewerThroughAChangeOfName() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("stats-v1.json")) {
            Files.copy(fixture, folder.resolve("stats.json"));
        }

        open("stats.json").record(find(Origin.CHANNEL.viewer("42", "Annie")));

        assertThat(open("stats.json").of(ANN))
                .contains(new ViewerStats("Annie", 4, Map.of("diamond", 6L, "emerald", 6L)));
    }

    @Test
    void twoHostsAddUpAndBotsKeepNothing() {
        StatsBook one = open("stats.json");
        StatsBook other = open("stats.json");

        one.record(find(ANN));
        other.record(find(ANN));
        other.record(find(Origin.BOT.viewer("42", "KoiBot")));

        assertThat(open("stats.json").of(ANN).orElseThrow().chests()).isEqualTo(2);
        assertThat(other.best(Origin.BOT)).isEmpty();
    }

    @Test
    void hostsThatSaveAtTheSameMomentLoseNothing() {
        Runnable hosting = () -> {
            StatsBook book = open("stats.json");
            IntStream.range(0, 15).forEach(n -> book.record(find(ANN)));
        };

        CompletableFuture<Void> other = CompletableFuture.runAsync(hosting);
        hosting.run();
        other.join();

        assertThat(open("stats.json").of(ANN).orElseThrow().chests()).isEqualTo(30);
    }

    @Test
    void aDamagedFileIsSetAside() throws IOException {
        Files.writeString(folder.resolve("stats.json"), "{\"version\": 1, \"data\": {\"viewers\": {\"a\": null}}}");

        assertThat(open("stats.json").of(ANN)).isEmpty();
        assertThat(notices).singleElement().asString().contains("is damaged", "kept as");
    }

    @Test
    void lootThatCouldNotBeSavedIsSavedWithTheNextFind() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("home"));
        StatsBook book = open("home/stats.json");

        book.record(find(ANN));
        Files.delete(obstacle);
        book.record(find(ANN));

        assertThat(notices).singleElement().asString().contains("could not be saved");
        assertThat(open("home/stats.json").of(ANN).orElseThrow().chests()).isEqualTo(2);
    }

    private StatsBook open(String name) {
        return StatsBook.open(folder.resolve(name), notices::add);
    }

    private static List<Find> find(Viewer finder) {
        return List.of(new Find(1, Pos.ORIGIN, finder, new Loot("diamond", 2), 0));
    }
}
