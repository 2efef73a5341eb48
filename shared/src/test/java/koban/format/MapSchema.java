package koban.format;

import static koban.fields.Schemas.and;
import static koban.fields.Schemas.object;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import koban.fields.Range;
import koban.fields.Schemas;
import koban.format.writing.Canonical;
import koban.map.FeatureKind;
import koban.map.Limits;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;

/** Generates {@code docs/map.schema.json}: the declared fields, and the keys that hold the tiles. */
final class MapSchema {
    private static final String POSITION = "[x, y], from 0 at the top left.";

    private MapSchema() {}

    static String text() throws JsonProcessingException {
        var printer = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator(""))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return new ObjectMapper().writer(printer).writeValueAsString(schema()) + "\n";
    }

    private static Map<String, Object> schema() {
        Map<String, Object> settings = Settings.FIELDS.schema();
        Map<String, Object> keys = and(
                propertiesOf(settings),
                "koban",
                described(
                        "The version of the format.",
                        and(Schemas.whole(new Range(1, Canonical.VERSION)), "default", Canonical.VERSION)),
                "start",
                described(
                        "Where the avatar starts: " + POSITION,
                        and(Placed.POSITION.schema(), "default", List.of(0, 0))),
                "terrain",
                terrains(),
                "grid",
                described(
                        "After a |, a line for each row and a symbol for each tile: " + legend(),
                        object("type", "string")),
                "costs",
                described(
                        "After a |, a line for each row and an entry for each tile: 1 to " + Limits.COST.max()
                                + ", or . for the terrain's cost.",
                        object("type", "string")),
                "features",
                described(
                        "At most one a tile, and one treasure a map.",
                        object("type", "array", "maxItems", Limits.FEATURES.max(), "items", ref("feature"))));
        Map<String, Object> ordered = object();
        MapKeys.MAP.forEach(key -> ordered.put(key, keys.get(key)));
        Map<String, Object> schema = object("$schema", "http://json-schema.org/draft-07/schema#", "title", "Koban map");
        schema.putAll(settings);
        return and(
                schema,
                "properties",
                ordered,
                "anyOf",
                List.of(object("required", List.of("grid")), object("required", List.of("costs"))),
                "definitions",
                definitions());
    }

    private static Map<String, Object> terrains() {
        Map<String, Object> builtIn = object();
        MapKeys.LOOKS.forEach(name -> builtIn.put(name, ref("terrain")));
        return described(
                "Terrains added or changed, by name.",
                object(
                        "type",
                        "object",
                        "properties",
                        builtIn,
                        "additionalProperties",
                        object("allOf", List.of(ref("terrain"), object("required", List.of("symbol"))))));
    }

    private static Map<String, Object> definitions() {
        List<Object> cases = new ArrayList<>();
        Map<String, Object> all = object(
                "position",
                described(POSITION, Placed.POSITION.schema()),
                "terrain",
                Terrain.FIELDS.schema(),
                "feature",
                object(
                        "type",
                        "object",
                        "required",
                        List.of("type", "at"),
                        "properties",
                        object("type", described("The kind of feature.", MapKeys.TYPE.schema()), "at", ref("position")),
                        "allOf",
                        cases));
        for (FeatureKind kind : FeatureKind.values()) {
            Map<String, Object> type = object("type", object("const", kind.id()));
            cases.add(object("if", object("required", List.of("type"), "properties", type), "then", ref(kind.id())));
            Map<String, Object> keys = and(type, "at", ref("position"));
            keys.putAll(propertiesOf(kind.fields().schema()));
            all.put(kind.id(), and(kind.fields().schema(), "properties", keys));
        }
        return all;
    }

    private static String legend() {
        return String.join(
                " ",
                Terrain.BUILT_IN.stream()
                        .map(terrain -> Character.toString(terrain.symbol()) + " " + terrain.name())
                        .toList());
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> propertiesOf(Map<String, Object> group) {
        return (Map<String, Object>) group.get("properties");
    }

    private static Map<String, Object> described(String description, Map<String, Object> schema) {
        Map<String, Object> all = object("description", description);
        all.putAll(schema);
        return all;
    }

    private static Map<String, Object> ref(String name) {
        return object("$ref", "#/definitions/" + name);
    }
}
