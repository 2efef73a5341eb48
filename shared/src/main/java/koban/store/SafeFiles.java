package koban.store;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;

/** Writes that either happen whole or leave the old file as it was. */
public final class SafeFiles {
    private static final int SWAP_TRIES = 6;
    private static final int FIRST_PAUSE_MILLIS = 15;
    private static final int MOST_LINKS = 40;
    private static final int BLOCK = 1 << 16;

    private SafeFiles() {}

    /** The name belongs to a file that would have been lost. */
    public static final class TakenException extends IOException {
        private static final long serialVersionUID = 1;

        private TakenException() {
            super("it exists with other content");
        }
    }

    /** Bytes that may be too many to hold. They are asked for more than once. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes a file, and answers whether it reads back the same. */
    private interface Filler {
        boolean fill(Path file) throws IOException;
    }

    /**
     * Writes a temporary file beside this one, reads it back, and moves it into place in one step. A symbolic link
     * stays a link, and the file keeps its permissions. The folder must exist.
     */
    public static void write(Path file, byte[] content) throws IOException {
        write(file, content, new Disk());
    }

    /** As {@link #write}, but a file that is there stays as it is, and is a failure unless it holds this content. */
    public static void writeNew(Path file, byte[] content) throws IOException {
        streamNew(file, out -> out.write(content));
    }

    /** As {@link #write(Path, byte[])}. */
    public static void stream(Path file, Content content) throws IOException {
        replace(file, new Disk(), temporary -> {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(temporary), BLOCK)) {
                content.writeTo(out);
            }
            try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                channel.force(false);
            }
            return holds(temporary, content);
        });
    }

    /** As {@link #writeNew}. */
    public static void streamNew(Path file, Content content) throws IOException {
        if (!Files.isRegularFile(file)) {
            stream(file, content);
        } else if (!holds(file, content)) {
            throw new TakenException();
        }
    }

    static void write(Path file, byte[] content, Disk disk) throws IOException {
        replace(file, disk, temporary -> {
            disk.fill(temporary, content);
            return holds(temporary, content);
        });
    }

    private static void replace(Path file, Disk disk, Filler filler) throws IOException {
        Path target = followLinks(file.toAbsolutePath());
        boolean replacing = Files.exists(target);
        if (replacing) {
            requireReplaceable(target);
        }
        Path temporary = createBeside(target);
        try {
            if (replacing) {
                copyAccess(target, temporary);
            }
            if (!filler.fill(temporary)) {
                throw new FileSystemException(file.toString(), null, "the disk did not keep what was written");
            }
            swapPatiently(temporary, target, disk);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Deletes a folder with all that it holds. A link goes, and what it leads to stays. */
    public static void deleteTree(Path folder) throws IOException {
        try (Stream<Path> inside = Files.walk(folder)) {
            for (Path each : inside.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(each);
            }
        }
    }

    /** Whether the file holds exactly these bytes. */
    public static boolean holds(Path file, byte[] content) throws IOException {
        return Files.size(file) == content.length && Arrays.equals(Files.readAllBytes(file), content);
    }

    private static boolean holds(Path file, Content content) throws IOException {
        return Digest.of(out -> Files.copy(file, out)).equals(Digest.of(content));
    }

    /** A name that is free beside a file: {@code cave.yaml.bak}, or else {@code cave.yaml.2.bak}, and so on. */
    public static Path spareName(Path file, String suffix) throws IOException {
        try {
            Path spare = file.resolveSibling(file.getFileName() + "." + suffix);
            for (int number = 2; Files.exists(spare, LinkOption.NOFOLLOW_LINKS); number++) {
                spare = file.resolveSibling(file.getFileName() + "." + number + "." + suffix);
            }
            return spare;
        } catch (InvalidPathException e) {
            throw new IOException(IoMessages.reason(e), e);
        }
    }

    /** Unlike {@link Path#toRealPath}, this also follows a link to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemLoopException(file.toString());
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void requireReplaceable(Path target) throws IOException {
        if (!Files.isRegularFile(target)) {
            String what = Files.isDirectory(target) ? "it is a folder, not a file" : "it is not an ordinary file";
            throw new FileSystemException(target.toString(), null, what);
        }
        // A move would replace a read-only file without complaint, and to an administrator every file is writable.
        PosixFileAttributeView view = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        boolean markedReadOnly = view != null
                && !PosixFilePermissions.toString(view.readAttributes().permissions())
                        .contains("w");
        if (markedReadOnly || !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString(), null, "the file is read-only");
        }
    }

    private static Path createBeside(Path target) throws IOException {
        try {
            return TemporaryFiles.createBeside(target);
        } catch (NoSuchFileException e) {
            throw because(e, new NoSuchFileException(target.toString(), null, "its folder does not exist"));
        } catch (AccessDeniedException e) {
            throw because(e, new AccessDeniedException(target.toString(), null, "its folder is read-only"));
        }
    }

    private static IOException because(Exception cause, IOException failure) {
        failure.initCause(cause);
        return failure;
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException ignored) {
            // Only an administrator may give a file away, and some disks have no permissions: neither stops a save.
        }
    }

    /** Sync clients and virus scanners hold a file for a moment after it changes. */
    private static void swapPatiently(Path temporary, Path target, Disk disk) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                disk.swap(temporary, target);
                return;
            } catch (FileSystemException e) {
                if (tries == SWAP_TRIES) {
                    throw e;
                }
                pause(FIRST_PAUSE_MILLIS << (tries - 1));
            }
        }
    }

    private static void pause(int millis) throws IOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw because(e, new InterruptedIOException("the save was interrupted"));
        }
    }

    /** The two steps at which real disks fail. */
    static class Disk {
        void fill(Path file, byte[] content) throws IOException {
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
                // In blocks, because a channel copies all that it is given into native memory.
                for (int at = 0; at < content.length; ) {
                    at += channel.write(ByteBuffer.wrap(content, at, Math.min(BLOCK, content.length - at)));
                }
                channel.force(false);
            }
        }

        void swap(Path temporary, Path target) throws IOException {
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
