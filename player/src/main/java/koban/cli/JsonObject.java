package koban.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object of a command's JSON output, with its fields in the order given. */
public final class JsonObject {
    final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /**
     * Adds a field: null, text, a number, a switch, another object, or a list of these. A position becomes {@code [x,
     * y]}, an area {@code [x, y, width, height]}, and an enum constant its name in lower case with hyphens.
     */
    public JsonObject put(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }
}
