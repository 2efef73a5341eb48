package koban.format.pack;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.store.IoMessages;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/**
 * The maps that {@code next} leads through. It holds their paths alone, since a long campaign may not fit in memory.
 *
 * @param paths in order, plain, and relative to wherever the first one is; only of maps that could be read
 * @param broken the map at which the chain stops for want of it
 */
public record MapChain(List<String> paths, @Nullable Break broken) {
    /** Is asked for each map once, in order, and keeps what its owner needs of it. */
    public interface Reader {
        TileMap read(String path) throws UnreadableMapException;
    }

    /** A map that is missing or unreadable. */
    public record Break(String path, List<Problem> problems) {}

    /** A {@code next} that leads back ends the chain. */
    public static MapChain follow(String first, Reader reader) {
        Set<String> paths = new LinkedHashSet<>();
        String path = first;
        try {
            while (!paths.contains(path)) {
                String next = reader.read(path).settings().next();
                paths.add(path);
                path = next == null ? path : beside(path, next);
            }
            return new MapChain(List.copyOf(paths), null);
        } catch (UnreadableMapException e) {
            return new MapChain(List.copyOf(paths), new Break(path, e.problems()));
        }
    }

    /** The path of a file that the map at {@code path} names. */
    public static String beside(String path, String named) {
        return path.substring(0, path.lastIndexOf('/') + 1) + MapFolder.plain(named);
    }

    /** The file of one of the paths of the chain that begins at {@code first}. */
    public static Path fileOf(Path first, String path) throws UnreadableMapException {
        try {
            return first.resolveSibling(path);
        } catch (InvalidPathException e) {
            throw new UnreadableMapException(new Problem(path, "cannot be read: " + IoMessages.reason(e)));
        }
    }
}
