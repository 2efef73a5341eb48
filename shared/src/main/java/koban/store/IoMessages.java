package koban.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Locale;

/** Failures of the file system, in a user's words. */
public final class IoMessages {
    /** The cause, and the mend, where the locale has no way to write a name. */
    public static final String UNSPELLABLE =
            "the system's language setting cannot spell this name; choose a UTF-8 one, such as LC_ALL=C.UTF-8";

    private IoMessages() {}

    /** The cause as a clause without the file's name, to follow a colon: "the disk is full". */
    public static String reason(IOException failure) {
        String said = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        if (said != null && !said.isBlank()) {
            return reworded(said.strip());
        }
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (failure instanceof NotDirectoryException || failure instanceof FileAlreadyExistsException) {
            return "a file is in the way of its folder";
        }
        if (failure instanceof FileSystemLoopException) {
            return "its links lead in a circle";
        }
        return "the system gave no reason";
    }

    /** Why a text names no file. Without a UTF-8 locale, Java on Unix can spell only ASCII names. */
    public static String reason(InvalidPathException failure) {
        return failure.getReason().contains("unmappable") ? UNSPELLABLE : "this system does not allow such a name";
    }

    private static String reworded(String said) {
        String lower = said.toLowerCase(Locale.ROOT);
        if (lower.contains("no space left") || lower.contains("not enough space") || lower.contains("disk quota")) {
            return "the disk is full";
        }
        if (lower.contains("read-only file system")) {
            return "the disk is read-only";
        }
        if (lower.contains("is a directory")) {
            return "it is a folder, not a file";
        }
        if (lower.contains("not a directory")) {
            return "a file is in the way of its folder";
        }
        if (lower.contains("levels of symbolic links")) {
            return "its links lead in a circle";
        }
        if (lower.contains("used by another process")) {
            return "another program is using it";
        }
        return lower.charAt(0) + said.substring(1, said.length() - (said.endsWith(".") ? 1 : 0));
    }
}
