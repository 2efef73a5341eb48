package koban.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the files that a map names come from. Nothing outside it can be read through it. Equal folders hold the same
 * files.
 */
public final class MapFolder {
    /** For a map that has no file. */
    public static final MapFolder NOWHERE = new MapFolder(path -> {
        throw new IOException("the map is in no folder");
    });

    /** A kind of place. It is given only plain paths: relative, with {@code /}, and without {@code .} or {@code ..}. */
    public interface Source {
        InputStream open(String path) throws IOException;

        /** A value that differs once the file has changed, come or gone. */
        default Object stamp(String path) {
            return path;
        }
    }

    private final Source source;

    /** A source that is a record shares its pictures with its equals. */
    public MapFolder(Source source) {
        this.source = source;
    }

    /** The folder of a map's file, on a disk or in any other file system, such as a zip. */
    public static MapFolder around(Path mapFile) {
        Path file = mapFile.toAbsolutePath();
        return new MapFolder(new Directory(Objects.requireNonNullElse(file.getParent(), file)));
    }

    /** A folder among the program's resources, such as {@code koban/maps/}. */
    public static MapFolder inJar(String folder) {
        return new MapFolder(new Resources(folder));
    }

    /** Judged on the text alone, so that a map means the same on every platform. */
    public static boolean staysInside(String path) {
        List<String> parts = List.of(path.split("[/\\\\]", -1));
        return !path.isBlank()
                && !parts.get(0).isEmpty()
                && !parts.contains("..")
                && path.chars().noneMatch(c -> c == ':' || Character.isISOControl(c));
    }

    /** The one spelling of a path: {@code ./art\cave.png} is {@code art/cave.png}. */
    public static String plain(String path) {
        return Stream.of(path.split("[/\\\\]", -1))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .collect(Collectors.joining("/"));
    }

    /** With files that are only in memory so far, by their plain paths. */
    public MapFolder with(Map<String, byte[]> unwritten) {
        return new MapFolder(new Overlay(Map.copyOf(unwritten), source));
    }

    public InputStream open(String path) throws IOException {
        if (!staysInside(path)) {
            throw new IOException("it lies outside the map's folder");
        }
        return source.open(plain(path));
    }

    /** A value that differs once the file has changed, come or gone. */
    public Object stamp(String path) {
        return staysInside(path) ? source.stamp(plain(path)) : path;
    }

    /** As {@link #stamp}, for a file anywhere. */
    public static Object stampOf(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return List.of(now.lastModifiedTime(), now.size(), String.valueOf(now.fileKey()));
        } catch (IOException failure) {
            return IoMessages.reason(failure);
        }
    }

    /** Null for one that is not a file system's. */
    public @Nullable Path directory() {
        return source instanceof Directory directory ? directory.root() : null;
    }

    /** As {@link #directory}, also where some of its files are only in memory. */
    public @Nullable Path nearestDirectory() {
        return source instanceof Overlay overlay ? new MapFolder(overlay.beneath()).nearestDirectory() : directory();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MapFolder folder && source.equals(folder.source);
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }

    private record Directory(Path root) implements Source {
        @Override
        public InputStream open(String path) throws IOException {
            return Files.newInputStream(real(path));
        }

        @Override
        public Object stamp(String path) {
            try {
                return stampOf(real(path));
            } catch (IOException failure) {
                return IoMessages.reason(failure);
            }
        }

        private Path real(String path) throws IOException {
            try {
                Path file = root.resolve(path).toRealPath();
                if (!file.startsWith(root.toRealPath())) {
                    throw new IOException("it is a link that leads out of the map's folder");
                }
                // Opening a pipe would wait for ever.
                if (!Files.isRegularFile(file)) {
                    throw new IOException("it is not a file");
                }
                return file;
            } catch (InvalidPathException e) {
                throw new IOException(IoMessages.reason(e), e);
            }
        }
    }

    private record Overlay(Map<String, byte[]> files, Source beneath) implements Source {
        @Override
        public InputStream open(String path) throws IOException {
            byte[] content = files.get(path);
            return content == null ? beneath.open(path) : new ByteArrayInputStream(content);
        }

        @Override
        public Object stamp(String path) {
            return files.containsKey(path) ? path : beneath.stamp(path);
        }
    }

    private record Resources(String folder) implements Source {
        @Override
        public InputStream open(String path) throws IOException {
            InputStream in = MapFolder.class.getResourceAsStream("/" + folder + path);
            if (in == null) {
                throw new NoSuchFileException(path);
            }
            return in;
        }
    }
}
