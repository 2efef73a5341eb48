package koban.editor.campaign;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import koban.editor.document.MapDocument;
import koban.editor.operations.EditRefused;
import koban.format.MapFile;
import koban.format.PackManifest;
import koban.format.PictureCopies;
import koban.format.UnreadableMapException;
import koban.map.Settings;
import koban.map.TileMap;
import koban.store.SafeFiles;

/** Gives a map a file that another map can lead to. No file is ever replaced. Not for the event thread. */
final class Newcomers {
    private Newcomers() {}

    static Path made(TileMap map, Stop after) throws IOException {
        Path file =
                freeName(after.folder(), MapDocument.plainName(map.settings().name(), "map"));
        TileMap signed = map.with(Settings.AUTHOR, after.map().settings().author());
        SafeFiles.writeNew(file, MapFile.canonicalBytes(file, signed));
        return file;
    }

    /** The file itself, or where {@code next} could not reach it, a copy with its comments and pictures. */
    static Path inReach(Path file, Stop after, Map<Path, TileMap> open) throws IOException {
        MapFile source;
        try {
            source = MapFile.read(file);
        } catch (UnreadableMapException unreadable) {
            throw new EditRefused(unreadable.problems().get(0).toString());
        }
        if (file.startsWith(after.folder())) {
            return file;
        }
        Path copy = freeName(after.folder(), String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""));
        // The map that it led to stays behind.
        TileMap map = open.getOrDefault(file, source.map()).with(Settings.NEXT, null);
        source.saveAs(copy, PictureCopies.beside(copy, map));
        return copy;
    }

    private static Path freeName(Path folder, String stem) {
        Path file = folder.resolve(stem + ".yaml");
        for (int n = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS) || file.endsWith(PackManifest.NAME); n++) {
            file = folder.resolve(stem + "-" + n + ".yaml");
        }
        return file;
    }
}
