package koban.store;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Makes the temporary files of safe writes, and clears away those that a killed Koban left behind. */
final class TemporaryFiles {
    private static final String PREFIX = ".koban-";
    private static final String SUFFIX = ".tmp";

    /** Far longer than a write takes, because a younger file may be another Koban's, even on another machine. */
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(10);

    /** Once a run is enough for each folder, and a game saves after every action. */
    private static final Set<Path> CLEARED = ConcurrentHashMap.newKeySet();

    private TemporaryFiles() {}

    static Path createBeside(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder != null && CLEARED.add(folder)) {
            clear(folder);
        }
        String name = PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX;
        return Files.createFile(file.resolveSibling(name));
    }

    private static void clear(Path folder) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, TemporaryFiles::isTemporary)) {
            entries.forEach(TemporaryFiles::deleteIfAbandoned);
        } catch (IOException | DirectoryIteratorException ignored) {
            // A folder that cannot be listed may still take the write.
        }
    }

    private static boolean isTemporary(Path file) {
        return String.valueOf(file.getFileName()).matches("\\" + PREFIX + "[0-9a-f]{1,16}\\" + SUFFIX);
    }

    private static void deleteIfAbandoned(Path file) {
        try {
            Instant written = Files.getLastModifiedTime(file).toInstant();
            if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    && written.isBefore(Instant.now().minus(ABANDONED_AFTER))) {
                Files.delete(file);
            }
        } catch (IOException ignored) {
            // It is gone already, or is another user's.
        }
    }
}
