package koban.player.levels;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.stream.Stream;
import koban.format.MapYaml;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.store.MapFolder;

/** The maps that come inside the jar. */
public final class ShippedMaps {
    private static final String FOLDER = "koban/maps/";

    private ShippedMaps() {}

    /** By file name, which puts the campaign first and in order. */
    public static List<Level> all() throws UnreadableMapException {
        List<Level> levels = new ArrayList<>();
        try {
            for (String name :
                    names().filter(file -> file.endsWith(".yaml")).sorted().toList()) {
                levels.add(new Origin(Origin.Kind.SHIPPED, name).load());
            }
        } catch (IOException e) {
            throw new UnreadableMapException(Path.of(FOLDER), e);
        }
        return levels;
    }

    static MapFolder folderOf(String name) {
        return MapFolder.inJar(FOLDER + name.substring(0, name.lastIndexOf('/') + 1));
    }

    static TileMap read(String name) throws UnreadableMapException {
        try (InputStream in = ShippedMaps.class.getResourceAsStream("/" + FOLDER + name)) {
            if (in == null) {
                throw new UnreadableMapException(new Problem(name, "Koban comes with no map of this name."));
            }
            return MapYaml.read(new String(in.readAllBytes(), StandardCharsets.UTF_8), name)
                    .in(folderOf(name));
        } catch (IOException e) {
            throw new UnreadableMapException(Path.of(name), e);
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
        try (Stream<Path> files = Files.list(Path.of(folder.toURI()))) {
            return files.map(file -> file.getFileName().toString()).toList().stream();
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
