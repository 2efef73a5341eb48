package koban.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonStoreTest {
    record Scores(int best, List<String> names, @Nullable String addedLater) {}

    @TempDir
    Path folder;

    private JsonStore.Loaded<Scores> load(String json) throws IOException {
        return new JsonStore<>(Files.writeString(folder.resolve("s.json"), json.replace('\'', '"')), Scores.class, 2)
                .load();
    }

    @Test
    void keepsAValueInAFolderThatItMakes() throws IOException {
        JsonStore<Scores> store = new JsonStore<>(folder.resolve("new/s.json"), Scores.class, 2);
        Scores scores = new Scores(7, List.of("Пётр"), null);

        store.save(scores);
        assertThat(store.load().value()).contains(scores);

        Files.delete(folder.resolve("new/s.json"));
        assertThat(store.load().value()).isEmpty();
        assertThat(store.load().notice()).isEmpty();
    }

    record Everything(long far, double half, boolean on, Thread.State state, Map<String, List<Scores>> nested) {}

    @Test
    void keepsEveryKindOfValue() throws IOException {
        JsonStore<Everything> store = new JsonStore<>(folder.resolve("e.json"), Everything.class, 1);
        Map<String, List<Scores>> nested = Map.of("a", List.of(new Scores(-1, List.of(), "later")));
        Everything value = new Everything(Long.MIN_VALUE, 0.5, true, Thread.State.NEW, nested);

        store.save(value);

        assertThat(store.load().value()).contains(value);
    }

    @Test
    void readsAnOlderVersion() throws IOException {
        assertThat(load("{'version': 1, 'data': {'best': 1, 'names': []}}").value())
                .contains(new Scores(1, List.of(), null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'version': 1, 'data': {'top': 5, 'name': 'Ann'}}",
                "{'version': 2, 'data': {'best': 5, 'name': 'Ann'}}",
                "{'version': 3, 'data': {'best': 5, 'names': ['Ann']}}"
            })
    void aFilePassesThroughEveryMigrationSinceItsVersion(String json) throws IOException {
        Path file = Files.writeString(folder.resolve("s.json"), json.replace('\'', '"'));
        JsonStore<Scores> store = new JsonStore<>(file, Scores.class, 3)
                .migrating(2, data -> data.putArray("names").add(data.required("name")))
                .migrating(1, data -> data.set("best", data.required("top")));

        assertThat(store.load().value()).contains(new Scores(5, List.of("Ann"), null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{'version': 2, 'data': null}",
                "{'version': '2', 'data': {'best': 1, 'names': []}}",
                "{'version': 2, 'data': {'best': '1', 'names': []}}",
                "{'version': 2, 'data': {'best': null, 'names': []}}",
                "{'version': 2, 'data': {'best': 1, 'names': [true]}}",
                "{'version': 2, 'da",
                "{'data': {'best': 1, 'names': []}}",
                "{'version': 2, 'data': {'best': 1}}",
                "{'version': 2, 'data': {'best': 1.5, 'names': []}}",
                "{'version': 2, 'data': {'best': 3000000000, 'names': []}}",
                "{'version': 2, 'data': {'best': 1, 'names': [7]}}",
                "{'version': 2, 'data': {'best': 1, 'names': {}}}",
                "{'version': 2, 'data': {'best': 1, 'names': [",
                "{'version': 2, 'data': {'best': 1, 'names': []}} {}",
                "{'version': 2, 'data': {'names': []}}",
                "{'version': 2, 'data': {'best': 1, 'names': [null]}}"
            })
    void setsADamagedFileAside(String json) throws IOException {
        JsonStore.Loaded<Scores> loaded = load(json);

        assertThat(loaded.value()).isEmpty();
        assertThat(loaded.notice().orElseThrow()).endsWith("is damaged. It is kept as s.json.damaged.");
        assertThat(folder.resolve("s.json.damaged")).hasContent(json.replace('\'', '"'));
    }

    @Test
    void setsEachNewerFileAsideUnderItsOwnName() throws IOException {
        load("{'version': 3}");

        assertThat(load("{'version': 4}").notice().orElseThrow()).contains("newer Koban");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("s.json.newer", "s.json.2.newer");
    }
}
