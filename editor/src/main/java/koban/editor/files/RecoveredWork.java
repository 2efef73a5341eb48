package koban.editor.files;

import java.nio.file.Path;
import koban.format.MapFile;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * Unsaved work from an earlier run.
 *
 * @param path the file that it belongs to; null for an untitled map
 * @param file what is there now; null where that is gone or cannot be read
 */
public record RecoveredWork(
        TileMap map, @Nullable Path path, @Nullable MapFile file, Basis basis) {
    /** How the file compares with the one that the work began from. */
    public enum Basis {
        SAME,
        CHANGED,
        UNKNOWN
    }

    public String title() {
        if (path != null) {
            return String.valueOf(path.getFileName());
        }
        return map.settings().name().isBlank()
                ? "an untitled map"
                : map.settings().name();
    }
}
