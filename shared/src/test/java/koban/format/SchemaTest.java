package koban.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.map.TileMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Keeps the published schema in step with the declarations and the reader. */
class SchemaTest {
    private static final ObjectMapper YAML = new YAMLMapper();
    private static JsonNode source;
    private static Schema schema;

    @BeforeAll
    static void load() throws IOException {
        source = new ObjectMapper().readTree(new File("../docs/map.schema.json"));
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(source);
    }

    @Test
    void isTheOneThatTheDeclarationsGive() throws IOException {
        Path generated = Files.createDirectories(Path.of("target")).resolve("map.schema.json");
        Files.writeString(generated, MapSchema.text());

        assertThat(source)
                .withFailMessage("The schema is out of date. Run: cp shared/target/map.schema.json docs/")
                .isEqualTo(new ObjectMapper().readTree(generated.toFile()));
    }

    @Test
    void hasNoKeyOrFeatureThatTheManualLacks() throws IOException {
        List<String> words = new ArrayList<>(MapKeys.MAP);
        words.addAll(MapKeys.TYPE.words());
        words.addAll(MapKeys.ANY_FEATURE);
        String page = Files.readString(Path.of("../docs/map-format.md"));

        assertThat(words)
                .filteredOn(word -> !page.contains("`" + word + "`") && !page.contains("`" + word + ":"))
                .as("missing from docs/map-format.md")
                .isEmpty();
    }

    @Test
    void acceptsWhatKobanWritesAndShips() throws Exception {
        RandomMaps random = new RandomMaps(1);
        for (int i = 0; i < 50; i++) {
            assertThat(schema.validate(YAML.readTree(MapYaml.write(random.map()))))
                    .isEmpty();
        }
        assertThat(new File("../maps").listFiles((folder, name) -> name.endsWith(".yaml")))
                .isNotEmpty()
                .allSatisfy(
                        map -> assertThat(schema.validate(YAML.readTree(map))).isEmpty());
    }

    @Test
    void hasTheReadersDefaults() throws Exception {
        TileMap plain = MapYaml.read("grid: .", "a");
        ObjectNode stated = defaultsOf(source).put("grid", ".");
        stated.set("odds", defaultsOf(source.at("/properties/odds")));
        stated.set("live", defaultsOf(source.at("/properties/live")));

        assertThat(stated.size()).isGreaterThan(10);
        assertThat(MapYaml.read(stated.toString(), "a")).isEqualTo(plain);
    }

    @Test
    void agreesWithTheReaderAtTheEdgeOfEveryRange() throws Exception {
        JsonNode everyKey = YAML.readTree(Files.readString(ReadingTest.VERSION_1));
        List<JsonPointer> numbers = new ArrayList<>();
        findNumbers(everyKey, JsonPointer.empty(), numbers);
        assertThat(numbers).hasSizeGreaterThan(40);
        for (JsonPointer number : numbers) {
            for (int edge : new int[] {0, 1, 7, 20, 50, 100, 999, 2047, 4096, 9999, 86_400, 1_000_000, 100_000_000}) {
                for (int value : new int[] {edge, edge + 1}) {
                    assertAgree(with(everyKey, number, value), number + " = " + value);
                }
            }
        }
    }

    /** A schema cannot compare one value with another, so it need not refuse what the reader refuses for that. */
    private static void assertAgree(JsonNode map, String change) {
        Throwable refusal = catchThrowable(() -> MapYaml.read(map.toString(), "a"));
        boolean valid = schema.validate(map).isEmpty();
        if (refusal == null) {
            assertThat(valid).as(change).isTrue();
        } else if (refusal.getMessage().matches("(?s).*(must be from|newer format).*")) {
            assertThat(valid).as(change).isFalse();
        }
    }

    private static ObjectNode defaultsOf(JsonNode object) {
        ObjectNode defaults = YAML.createObjectNode();
        object.get("properties").forEachEntry((key, property) -> {
            if (property.has("default")) {
                defaults.set(key, property.get("default"));
            }
        });
        return defaults;
    }

    private static void findNumbers(JsonNode node, JsonPointer at, List<JsonPointer> found) {
        if (node.isInt()) {
            found.add(at);
        }
        node.forEachEntry((key, value) -> findNumbers(value, at.appendProperty(key), found));
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            findNumbers(node.get(i), at.appendIndex(i), found);
        }
    }

    private static JsonNode with(JsonNode map, JsonPointer at, int value) {
        JsonNode copy = map.deepCopy();
        if (copy.at(at.head()) instanceof ArrayNode list) {
            list.set(at.last().getMatchingIndex(), IntNode.valueOf(value));
        } else {
            ((ObjectNode) copy.at(at.head())).put(at.last().getMatchingProperty(), value);
        }
        return copy;
    }
}
