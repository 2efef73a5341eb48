package koban.editor.recovery;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import koban.store.SafeFiles;

/**
 * One editor's folder of copies. Its owner holds a lock, which the system takes back when the process ends, however it
 * ends: so a folder that can be locked has lost its editor. For one thread at a time.
 */
final class CopyFolder {
    private static final String LOCK = "owner.lock";
    private static final String SUFFIX = ".yaml";

    private final Path folder;
    private final FileChannel lock;
    private final Map<String, RecoveryCopy> written = new HashMap<>();

    private CopyFolder(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static CopyFolder create(Path root) throws IOException {
        Path folder = Files.createDirectories(root.resolve(UUID.randomUUID().toString()));
        return claim(folder).orElseThrow(() -> new IOException("another program has locked " + folder));
    }

    /** Claims every folder that holds copies and has no editor, so that no other editor offers them too. */
    static List<CopyFolder> claimAbandoned(Path root) throws IOException {
        List<CopyFolder> abandoned = new ArrayList<>();
        for (Path folder : Files.isDirectory(root) ? list(root) : List.<Path>of()) {
            if (Files.isDirectory(folder) && !copiesIn(folder).isEmpty()) {
                claim(folder).ifPresent(abandoned::add);
            }
        }
        return abandoned;
    }

    private static Optional<CopyFolder> claim(Path folder) throws IOException {
        FileChannel channel =
                FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean locked = false;
        try {
            locked = channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProgram) {
            return Optional.empty();
        } finally {
            if (!locked) {
                channel.close();
            }
        }
        return locked ? Optional.of(new CopyFolder(folder, channel)) : Optional.empty();
    }

    List<Path> copies() throws IOException {
        return copiesIn(folder);
    }

    /** Makes the folder hold these copies, by name, and no others. */
    void hold(Map<String, RecoveryCopy> copies) throws IOException {
        for (Map.Entry<String, RecoveryCopy> copy : copies.entrySet()) {
            if (!copy.getValue().equals(written.get(copy.getKey()))) {
                Files.createDirectories(folder);
                copy.getValue().keepPictures(folder.resolve(copy.getKey() + SUFFIX), written.get(copy.getKey()));
                SafeFiles.write(
                        folder.resolve(copy.getKey() + SUFFIX), copy.getValue().bytes());
                written.put(copy.getKey(), copy.getValue());
            }
        }
        for (String name : List.copyOf(written.keySet())) {
            if (!copies.containsKey(name)) {
                RecoveryCopy.delete(folder.resolve(name + SUFFIX));
                written.remove(name);
            }
        }
    }

    /** Lets go of the folder and leaves its copies for the next start. */
    void release() throws IOException {
        lock.close();
    }

    /** Deletes the copies, and the folder unless something was set aside in it. */
    void discard() throws IOException {
        for (Path file : list(folder)) {
            if (file.toString().endsWith(SUFFIX) || file.toString().endsWith(".tmp")) {
                RecoveryCopy.delete(file);
            }
        }
        release();
        Files.deleteIfExists(folder.resolve(LOCK));
        if (list(folder).isEmpty()) {
            Files.deleteIfExists(folder);
        }
    }

    private static List<Path> copiesIn(Path folder) throws IOException {
        return list(folder).stream()
                .filter(file -> file.toString().endsWith(SUFFIX))
                .toList();
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (NoSuchFileException goneMeanwhile) {
            return List.of();
        }
    }
}
