package koban.editor.recovery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import koban.editor.files.RecoveredWork;
import koban.format.UnreadableMapException;
import koban.store.IoMessages;
import koban.store.SafeFiles;

/**
 * The work of editors that were killed, claimed by this one.
 *
 * @param troubles a sentence for each copy that could not be read, and was set aside
 */
record AbandonedCopies(List<CopyFolder> lockers, List<RecoveredWork> works, List<String> troubles) {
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
            RecoveredWork work = RecoveryCopy.read(path);
            if (work.file() == null || !work.file().map().equals(work.map())) {
                works.add(work);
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
}
