package koban.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIOException;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SafeFilesTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeOldFile() throws IOException {
        file = Files.writeString(folder.resolve("map.yaml"), "old");
    }

    private void assertFails(SafeFiles.Disk disk, String reason) {
        assertThat(IoMessages.reason(catchIOException(() -> SafeFiles.write(file, NEW, disk))))
                .isEqualTo(reason);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("map.yaml");
    }

    @Test
    void whatAKilledWriteLeftIsClearedButNothingElse() throws IOException {
        FileTime anHourAgo = FileTime.from(Instant.now().minus(Duration.ofHours(1)));
        for (String old : List.of(".koban-3fa9c0de12345678.tmp", ".koban-notes.tmp", "3fa9.tmp")) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(old)), anHourAgo);
        }
        String beingWritten = ".koban-77a9c0de12345678.tmp";
        Files.createFile(folder.resolve(beingWritten));

        SafeFiles.write(file, NEW);

        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("map.yaml", ".koban-notes.tmp", "3fa9.tmp", beingWritten);
    }

    @Test
    void aFullDiskLeavesTheOldFileWhole() {
        assertFails(
                new SafeFiles.Disk() {
                    @Override
                    void fill(Path temporary, byte[] content) throws IOException {
                        Files.writeString(temporary, "n");
                        throw new IOException("No space left on device");
                    }
                },
                "the disk is full");
    }

    @Test
    void aWriteThatTheDiskLosesIsCaughtByReadingBack() {
        assertFails(
                new SafeFiles.Disk() {
                    @Override
                    void fill(Path temporary, byte[] content) throws IOException {
                        Files.writeString(temporary, "ne");
                    }
                },
                "the disk did not keep what was written");
    }

    @Test
    void aSwapIsTriedAgainAndThenReported() throws IOException {
        assertFails(busyFor(100), "another program is using it");

        SafeFiles.write(file, NEW, busyFor(2));

        assertThat(file).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("map.yaml");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAndThePermissionsSurvive() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.yaml"), file.getFileName());

        SafeFiles.write(link, NEW);

        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFileIsNotReplacedEvenByAnAdministrator() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));

        assertFails(new SafeFiles.Disk(), "the file is read-only");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aReadOnlyFolderIsReported() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
        assumeFalse(Files.isWritable(folder), "an administrator may write anywhere");

        assertFails(new SafeFiles.Disk(), "its folder is read-only");
    }

    @Test
    void aWrongPlaceIsNamed() {
        assertThat(IoMessages.reason(catchIOException(() -> SafeFiles.write(folder.resolve("a/b"), NEW))))
                .isEqualTo("its folder does not exist");
        assertThat(IoMessages.reason(catchIOException(() -> SafeFiles.write(folder, NEW))))
                .isEqualTo("it is a folder, not a file");
    }

    private static SafeFiles.Disk busyFor(int tries) {
        return new SafeFiles.Disk() {
            private int left = tries;

            @Override
            void swap(Path temporary, Path target) throws IOException {
                if (left-- > 0) {
                    throw new FileSystemException("", null, "The file is being used by another process.");
                }
                super.swap(temporary, target);
            }
        };
    }
}
