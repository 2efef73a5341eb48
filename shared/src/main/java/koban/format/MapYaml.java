package koban.format;

import java.nio.charset.StandardCharsets;
import koban.fields.Field;
import koban.format.writing.Canonical;
import koban.geometry.Area;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Maps as YAML text, for whatever is not a file: the clipboard, a saved game, a resource. */
public final class MapYaml {
    private MapYaml() {}

    /** The file's name stands in messages, and names a map that has no name of its own. */
    public static TileMap read(String text, String fileName) throws UnreadableMapException {
        return Reading.of(text, fileName).map();
    }

    /** One field's value on a map of this size. Throws {@link IllegalArgumentException} where it is wrong. */
    public static <T> @Nullable T readValue(Field<?, T> field, String yaml, Area map) {
        return Reading.value(field, yaml, map);
    }

    /** The canonical form: the same map always gives the same text. */
    public static String write(TileMap map) {
        return Canonical.text(map);
    }

    /** As {@link #write}, in UTF-8. */
    public static byte[] bytes(TileMap map) {
        return write(map).getBytes(StandardCharsets.UTF_8);
    }
}
