package koban.editor.recovery;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import koban.editor.files.RecoveredWork;
import koban.editor.files.RecoveredWork.Basis;
import koban.format.MapFile;
import koban.format.MapYaml;
import koban.format.PictureCopies;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.store.MapFolder;
import koban.store.SafeFiles;
import org.jspecify.annotations.Nullable;

/**
 * Unsaved work. On disk it is an ordinary map file, which any Koban can open, under a comment that gives the format's
 * version, the file that the work belongs to and, since version 2, a fingerprint of the map that it began from.
 *
 * @param saved the file's map as it was last read or saved; null where that is not known
 */
record RecoveryCopy(
        TileMap map, @Nullable Path file, @Nullable TileMap saved) {
    private static final String UNTITLED = "an untitled map";
    private static final Pattern HEADER = Pattern.compile("# Koban recovery [12], for (.+?)(?:, from (\\S+))?");

    byte[] bytes() {
        String from = file == null || saved == null ? "" : ", from " + fingerprint(saved);
        String header = "# Koban recovery 2, for " + (file == null ? UNTITLED : file.toUri()) + from + "\n";
        return (header + MapYaml.write(map)).getBytes(StandardCharsets.UTF_8);
    }

    /** An untitled map's pictures may be nowhere but in memory, as an imported backdrop is, so they lie beside its copy. */
    void keepPictures(Path copy, @Nullable RecoveryCopy before) throws IOException {
        boolean kept = before != null
                && before.map.folder().equals(map.folder())
                && before.map.pictures().containsAll(map.pictures());
        if (file == null && !kept && !map.pictures().isEmpty()) {
            PictureCopies.carry(map.folder(), map.pictures(), Files.createDirectories(picturesOf(copy)));
        }
    }

    static void delete(Path copy) throws IOException {
        Files.deleteIfExists(copy);
        if (Files.exists(picturesOf(copy))) {
            SafeFiles.deleteTree(picturesOf(copy));
        }
    }

    private static Path picturesOf(Path copy) {
        return copy.resolveSibling(copy.getFileName() + ".pictures");
    }

    /** Held in memory, since the copy is deleted once it is restored. */
    private static TileMap withPictures(TileMap map, Path copy) throws IOException {
        Map<String, byte[]> pictures = new HashMap<>();
        for (String path : map.pictures()) {
            Path kept = picturesOf(copy).resolve(MapFolder.plain(path));
            if (Files.isRegularFile(kept)) {
                pictures.put(MapFolder.plain(path), Files.readAllBytes(kept));
            }
        }
        return map.in(MapFolder.NOWHERE.with(pictures));
    }

    /** Reads a copy and its file. One whose first line is not understood comes back as an untitled map. */
    static RecoveredWork read(Path copy) throws IOException, UnreadableMapException {
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(Files.newInputStream(copy), StandardCharsets.UTF_8))) {
            Matcher header = HEADER.matcher(String.valueOf(lines.readLine()));
            TileMap map = MapFile.read(copy).map();
            map = Files.exists(picturesOf(copy)) ? withPictures(map, copy) : map;
            Path path = header.matches() ? pathOf(header.group(1)) : null;
            MapFile file = path == null ? null : readIfWhole(path);
            if (file == null || header.group(2) == null) {
                return new RecoveredWork(map, path, file, Basis.UNKNOWN);
            }
            boolean same = header.group(2).equals(fingerprint(file.map()));
            return new RecoveredWork(map, path, file, same ? Basis.SAME : Basis.CHANGED);
        }
    }

    /** Of the map and not of its file's bytes: comments that were added meanwhile are kept by the next save anyway. */
    private static String fingerprint(TileMap map) {
        return UUID.nameUUIDFromBytes(MapYaml.bytes(map)).toString();
    }

    private static @Nullable MapFile readIfWhole(Path path) {
        try {
            return MapFile.read(path);
        } catch (UnreadableMapException goneOrBroken) {
            return null;
        }
    }

    private static @Nullable Path pathOf(String uri) {
        try {
            return uri.equals(UNTITLED) ? null : Path.of(URI.create(uri));
        } catch (IllegalArgumentException | FileSystemNotFoundException notOfThisSystem) {
            return null;
        }
    }
}
