package koban.editor.campaign;

import java.nio.file.Path;
import java.util.Objects;
import koban.editor.operations.EditRefused;
import koban.map.TileMap;
import koban.store.MapFolder;

/** One map of a campaign, as its tab has it or else as its file does. The path is absolute and normal. */
record Stop(Path file, TileMap map) {
    String fileName() {
        return String.valueOf(file.getFileName());
    }

    String name() {
        return map.settings().name().isBlank() ? fileName() : map.settings().name();
    }

    Path folder() {
        return Objects.requireNonNull(file.getParent());
    }

    /** Empty for none. */
    String next() {
        return Objects.requireNonNullElse(map.settings().next(), "");
    }

    /** What {@code next} must be to lead to a file. */
    String wayTo(Path target) {
        if (!target.startsWith(folder())) {
            throw new EditRefused("%s cannot lead to %s: a map leads only into its own folder, or one below it."
                    .formatted(fileName(), target.getFileName()));
        }
        String way = folder().relativize(target).toString();
        if (!MapFolder.staysInside(way)) {
            throw new EditRefused("Rename " + way + " first: not every system allows such a name.");
        }
        return MapFolder.plain(way);
    }
}
