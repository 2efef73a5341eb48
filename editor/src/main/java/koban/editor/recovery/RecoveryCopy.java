package koban.editor.recovery;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import koban.format.MapFile;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * Unsaved work. On disk it is an ordinary map file, which any Koban can open, under a comment that gives the format's
 * version and the file that the work belongs to.
 */
record RecoveryCopy(TileMap map, @Nullable Path file) {
    private static final String VERSION = "1";
    private static final String UNTITLED = "an untitled map";
    private static final Pattern HEADER = Pattern.compile("# Koban recovery " + VERSION + ", for (.+)");

    byte[] bytes() {
        String header = "# Koban recovery " + VERSION + ", for " + (file == null ? UNTITLED : file.toUri()) + "\n";
        byte[] head = header.getBytes(StandardCharsets.UTF_8);
        byte[] body = MapYaml.bytes(map);
        return ByteBuffer.allocate(head.length + body.length)
                .put(head)
                .put(body)
                .array();
    }

    /** A copy whose first line is not understood comes back as an untitled map. */
    static RecoveryCopy read(Path copy) throws IOException, UnreadableMapException {
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(Files.newInputStream(copy), StandardCharsets.UTF_8))) {
            Matcher header = HEADER.matcher(String.valueOf(lines.readLine()));
            return new RecoveryCopy(MapFile.read(copy).map(), header.matches() ? pathOf(header.group(1)) : null);
        }
    }

    String title() {
        if (file != null) {
            return String.valueOf(file.getFileName());
        }
        return map.settings().name().isBlank() ? UNTITLED : map.settings().name();
    }

    private static @Nullable Path pathOf(String uri) {
        try {
            return uri.equals(UNTITLED) ? null : Path.of(URI.create(uri));
        } catch (IllegalArgumentException | FileSystemNotFoundException notOfThisSystem) {
            return null;
        }
    }
}
