package koban.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import koban.map.MapPictures;
import koban.map.TileMap;
import koban.store.IoMessages;
import koban.store.MapFolder;
import koban.store.SideFile;

/** Copies pictures into a map's folder. A file of other content is never replaced: the copy takes a free name. */
public final class PictureCopies {
    /** Writes the file that names the pictures, or refuses to. */
    public interface MapWriter {
        void write(TileMap map) throws IOException;
    }

    private final Path directory;
    private final List<SideFile> copies = new ArrayList<>();
    private final Map<String, byte[]> contents = new HashMap<>();

    private PictureCopies(Path directory) {
        this.directory = directory;
    }

    /** Gives the path that the picture has from then on. */
    public static String add(Path directory, String wanted, byte[] content) throws IOException {
        PictureCopies copies = new PictureCopies(directory);
        String path = copies.plan(wanted, content);
        copies.write();
        return path;
    }

    /** Takes pictures to another folder, and gives what each path is there. One that is missing keeps its path. */
    public static UnaryOperator<String> carry(MapFolder from, Collection<String> paths, Path directory)
            throws IOException {
        PictureCopies copies = new PictureCopies(directory);
        UnaryOperator<String> renamed = copies.plan(from, paths);
        copies.write();
        return renamed;
    }

    /** The map as it is once its pictures have been taken to the folder of a file. */
    public static TileMap beside(Path file, TileMap map) throws IOException {
        return after(file, map, unwritten -> {});
    }

    /** As {@link #beside}, but only once the writer has had that map, so that a refusal leaves nothing behind. */
    public static TileMap after(Path file, TileMap map, MapWriter writer) throws IOException {
        MapFolder folder = MapFolder.around(file);
        if (map.pictures().isEmpty() || folder.equals(map.folder())) {
            writer.write(map.in(folder));
            return map.in(folder);
        }
        PictureCopies copies = new PictureCopies(Objects.requireNonNull(folder.directory()));
        TileMap renamed = MapPictures.renamed(map, copies.plan(map.folder(), map.pictures()));
        writer.write(renamed.in(folder.with(copies.contents)));
        copies.write();
        return renamed.in(folder);
    }

    private void write() throws IOException {
        for (SideFile copy : copies) {
            Files.createDirectories(copy.path().getParent());
            copy.write();
        }
    }

    private String plan(String wanted, byte[] content) throws IOException {
        Path file;
        try {
            file = directory.resolve(MapFolder.plain(wanted));
        } catch (InvalidPathException e) {
            throw new IOException(IoMessages.reason(e), e);
        }
        Path near = Objects.requireNonNull(file.getParent());
        while (!Files.exists(near, LinkOption.NOFOLLOW_LINKS)) {
            near = Objects.requireNonNull(near.getParent());
        }
        if (!MapFolder.staysInside(wanted) || !near.toRealPath().startsWith(directory.toRealPath())) {
            throw new IOException(wanted + " would lie outside the map's folder");
        }
        SideFile copy = SideFile.near(file, content, copies);
        String path = MapFolder.plain(directory.relativize(copy.path()).toString());
        copies.add(copy);
        contents.put(path, content);
        return path;
    }

    private UnaryOperator<String> plan(MapFolder from, Collection<String> paths) throws IOException {
        Map<String, String> renamed = new HashMap<>();
        for (String path : directory.equals(from.directory()) ? List.<String>of() : paths) {
            byte[] content;
            try (InputStream in = from.open(path)) {
                content = in.readAllBytes();
            } catch (IOException missing) {
                // The map's problems already say so, and it must not stop a save.
                continue;
            } catch (OutOfMemoryError e) {
                throw new IOException("there is not enough memory to copy " + path, e);
            }
            String copy = plan(path, content);
            if (!copy.equals(MapFolder.plain(path))) {
                renamed.put(path, copy);
            }
        }
        return path -> renamed.getOrDefault(path, path);
    }
}
