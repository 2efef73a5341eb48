package koban.fields;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pieces of JSON Schema, as maps that keep their order. */
public final class Schemas {
    private Schemas() {}

    /** From keywords and their values in turn. */
    public static Map<String, Object> object(Object... pairs) {
        return and(Map.of(), pairs);
    }

    public static Map<String, Object> and(Map<String, Object> schema, Object... pairs) {
        Map<String, Object> all = new LinkedHashMap<>(schema);
        for (int i = 0; i < pairs.length; i += 2) {
            all.put((String) pairs[i], pairs[i + 1]);
        }
        return all;
    }

    public static Map<String, Object> whole(Range range) {
        return object("type", "integer", "minimum", range.min(), "maximum", range.max());
    }

    public static Map<String, Object> wholes(int count, Range range) {
        return object("type", "array", "items", whole(range), "minItems", count, "maxItems", count);
    }

    /** A group of just these keys, and any of the designer's own. */
    static Map<String, Object> group(Fields<?> fields) {
        Map<String, Object> properties = new LinkedHashMap<>();
        fields.inFile().forEach(field -> properties.put(field.key(), property(field)));
        List<String> required = fields.inFile().stream()
                .filter(Field::isRequired)
                .map(Field::key)
                .toList();
        Map<String, Object> group = and(object("type", "object", "properties", properties), fields.schemaRules());
        return and(
                required.isEmpty() ? group : and(group, "required", required),
                "patternProperties",
                object("^x-", object()),
                "additionalProperties",
                false);
    }

    private static <T> Map<String, Object> property(Field<?, T> field) {
        Map<String, Object> property = object("description", field.help());
        property.putAll(field.type().schema());
        T usual = field.fixedDefault();
        if (usual != null && !usual.equals("") && !(usual instanceof Map) && !(field.type() instanceof Fields)) {
            property.put("default", json(field.type().write(usual)));
        }
        return property;
    }

    private static Object json(Written value) {
        if (value instanceof Written.Group group) {
            Map<String, Object> object = object();
            for (Written.Entry entry : group.entries()) {
                if (entry.value() != null) {
                    object.put(entry.key(), json(entry.value()));
                }
            }
            return object;
        }
        if (value instanceof Written.Items list) {
            return list.items().stream().map(Schemas::json).toList();
        }
        return value instanceof Written.Text text ? text.text() : ((Written.Bare) value).value();
    }
}
