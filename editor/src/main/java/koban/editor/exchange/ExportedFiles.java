package koban.editor.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import koban.store.SafeFiles;

/**
 * Writes Tiled maps and tables. One that was made elsewhere holds work that no export brings back, such as its art and
 * its headings, so it is kept as a backup.
 */
final class ExportedFiles {
    private final Map<Path, FileTime> written = new ConcurrentHashMap<>();
    private final Map<Path, Path> backups = new ConcurrentHashMap<>();

    void write(Path file, byte[] content) throws IOException {
        if (Files.isRegularFile(file)
                && !Files.getLastModifiedTime(file).equals(written.get(file))
                && !SafeFiles.holds(file, content)) {
            backups.put(file, Files.copy(file, SafeFiles.spareName(file, "bak")));
        }
        SafeFiles.write(file, content);
        written.put(file, Files.getLastModifiedTime(file));
    }

    /** The backup of this file that the designer has not yet been told of. */
    Optional<Path> takeBackup(Path file) {
        return Optional.ofNullable(backups.remove(file));
    }
}
