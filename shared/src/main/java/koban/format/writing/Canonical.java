package koban.format.writing;

import java.util.List;
import koban.fields.Written;
import koban.map.TileMap;

/** The one canonical text of a map. */
public final class Canonical {
    /** The version of the format that is written, and the newest that is read. */
    public static final int VERSION = 1;

    private Canonical() {}

    /** The top-level keys of a map, in order. */
    public static List<String> keys() {
        return Outline.keys();
    }

    /** One value on one line. */
    public static String line(Written value) {
        return Printer.flow(Outline.of(value));
    }

    public static String text(TileMap map) {
        StringBuilder out = new StringBuilder();
        for (Value.Member key : Outline.of(map, null).stated()) {
            Printer.entry(out, key, "").append("\n");
        }
        return out.toString();
    }
}
