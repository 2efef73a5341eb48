package koban.format.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Files that are read whole, up to the limit for a map. */
public final class InputFiles {
    public static final int MOST_BYTES = 64 << 20;

    /** Completes "cannot be read: ". */
    public static final String TOO_LARGE = "it is larger than the limit of 64 MB a file";

    private InputFiles() {}

    public static byte[] read(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (attributes.isDirectory()) {
            throw new IOException("it is a folder, not a file");
        }
        if (attributes.size() > MOST_BYTES) {
            throw new IOException(TOO_LARGE);
        }
        if (attributes.isRegularFile()) {
            return Files.readAllBytes(file);
        }
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size to check beforehand.
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new IOException(TOO_LARGE);
            }
            return bytes;
        }
    }

    /** A file's name without its folders and its extension. */
    public static String stem(String file) {
        String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }
}
