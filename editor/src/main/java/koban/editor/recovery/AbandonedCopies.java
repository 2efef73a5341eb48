package koban.editor.recovery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.store.IoMessages;
import koban.store.SafeFiles;
import org.jspecify.annotations.Nullable;

/**
 * The work of editors that were killed, claimed by this one.
 *
 * @param troubles a sentence for each copy that could not be read, and was set aside
 */
record AbandonedCopies(List<CopyFolder> lockers, List<Work> works, List<String> troubles) {
    /** A copy, with the file that it belongs to where that can still be read. */
    record Work(RecoveryCopy copy, @Nullable MapFile file) {}

    static AbandonedCopies claim(Path root) throws IOException {
        AbandonedCopies found =
                new AbandonedCopies(CopyFolder.claimAbandoned(root), new ArrayList<>(), new ArrayList<>());
        for (CopyFolder locker : found.lockers) {
            for (Path copy : locker.copies()) {
                found.read(copy);
            }
        }
        if (found.works.isEmpty()) {
            found.discard();
        }
        return found;
    }

    void discard() throws IOException {
        for (CopyFolder locker : lockers) {
            locker.discard();
        }
    }

    void release() throws IOException {
        for (CopyFolder locker : lockers) {
            locker.release();
        }
    }

    private void read(Path path) throws IOException {
        try {
            RecoveryCopy copy = RecoveryCopy.read(path);
            MapFile file = original(copy);
            if (file == null || !file.map().equals(copy.map())) {
                works.add(new Work(copy, file));
            }
        } catch (UnreadableMapException damaged) {
            setAside(path, "damaged", damaged.problems().get(0).message());
        } catch (IOException unread) {
            setAside(path, "unread", "A copy could not be read: " + IoMessages.reason(unread) + ".");
        }
    }

    private void setAside(Path path, String suffix, String trouble) throws IOException {
        troubles.add(trouble + " It is kept as " + Files.move(path, SafeFiles.spareName(path, suffix)));
    }

    private static @Nullable MapFile original(RecoveryCopy copy) {
        try {
            return copy.file() == null ? null : MapFile.read(copy.file());
        } catch (UnreadableMapException goneOrBroken) {
            return null;
        }
    }
}
