package koban.player.levels;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import koban.format.PackManifest;
import koban.format.Problem;
import koban.format.Reading;
import koban.format.UnreadableMapException;
import koban.format.pack.MapChain;
import koban.format.pack.Unpacking;
import koban.map.TileMap;
import koban.store.MapFolder;

/** The maps that come inside the jar. */
public final class ShippedMaps {
    private static final String FOLDER = "koban/maps/";
    /** The folder of the campaign that designers learn from. */
    public static final String EXAMPLE = "sunken-bell";

    private ShippedMaps() {}

    /** Those in no folder, by file name, which puts the campaign first and in order. */
    public static List<Level> all() throws UnreadableMapException {
        List<Level> levels = new ArrayList<>();
        for (String name : named("[^/]*\\.yaml")) {
            levels.add(new Origin(Origin.Kind.SHIPPED, name).load());
        }
        return levels;
    }

    /** One for each folder that holds an unpacked pack. */
    public static List<Shelf> shelves() throws UnreadableMapException {
        List<Shelf> shelves = new ArrayList<>();
        for (String manifest : named("[^/]*/" + Pattern.quote(PackManifest.NAME))) {
            String first = MapChain.beside(manifest, PackManifest.read(bytes(manifest), manifest));
            shelves.add(Shelf.beginningWith(new Origin(Origin.Kind.SHIPPED, first).load()));
        }
        return shelves;
    }

    /** Copies the example into a new folder, and gives its first map's file. */
    public static Path unpackExample(Path folder) throws IOException, UnreadableMapException {
        String manifest = EXAMPLE + "/" + PackManifest.NAME;
        List<String> paths = named(EXAMPLE + "/.*\\.\\w+").stream()
                .map(name -> name.substring(EXAMPLE.length() + 1))
                .toList();
        Unpacking.into(folder, paths, folderOf(manifest));
        return folder.resolve(PackManifest.read(bytes(manifest), manifest));
    }

    static MapFolder folderOf(String name) {
        return MapFolder.inJar(FOLDER + name.substring(0, name.lastIndexOf('/') + 1));
    }

    static TileMap read(String name) throws UnreadableMapException {
        return Reading.of(bytes(name), name, folderOf(name)).map();
    }

    private static byte[] bytes(String name) throws UnreadableMapException {
        try (InputStream in = ShippedMaps.class.getResourceAsStream("/" + FOLDER + name)) {
            if (in == null) {
                throw new UnreadableMapException(new Problem(name, "Koban comes with no map of this name."));
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UnreadableMapException(name, e);
        }
    }

    private static List<String> named(String pattern) throws UnreadableMapException {
        try {
            return names().filter(Pattern.compile(pattern).asMatchPredicate())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UnreadableMapException(FOLDER, e);
        }
    }

    private static Stream<String> names() throws IOException {
        URL folder = ShippedMaps.class.getResource("/" + FOLDER);
        if (folder == null) {
            return Stream.empty();
        }
        if (folder.openConnection() instanceof JarURLConnection jar) {
            return jar.getJarFile().stream()
                    .map(JarEntry::getName)
                    .filter(entry -> entry.startsWith(FOLDER))
                    .map(entry -> entry.substring(FOLDER.length()));
        }
        try {
            Path root = Path.of(folder.toURI());
            try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                return files.map(file -> MapFolder.plain(root.relativize(file).toString())).toList().stream();
            }
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
