package koban.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import koban.format.text.Encoding;
import koban.format.text.InputFiles;
import koban.format.writing.Canonical;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The bytes of a map file and what they read as. A new version is always read back before anyone can write it. */
final class Version {
    private final byte[] bytes;
    private final Reading reading;

    Version(byte[] bytes, Reading reading) {
        this.bytes = bytes;
        this.reading = reading;
    }

    static Version canonical(TileMap map, Path file) throws IOException {
        byte[] bytes = Encoding.UTF_8.encode(Canonical.text(map));
        if (bytes.length > InputFiles.MOST_BYTES) {
            throw new IOException("the map would be larger than the limit of 64 MB a file");
        }
        try {
            Reading reading = Reading.of(bytes, file.toString());
            if (!reading.map().equals(map)) {
                throw new IOException("what would be written does not read back as this map");
            }
            return new Version(bytes, reading);
        } catch (UnreadableMapException e) {
            throw new IOException(
                    "it would not open again: " + e.problems().get(0).message(), e);
        }
    }

    byte[] bytes() {
        return bytes;
    }

    Reading reading() {
        return reading;
    }

    boolean isCanonical() {
        return Arrays.equals(bytes, Encoding.UTF_8.encode(Canonical.text(reading.map())));
    }

    /** This text with just the changes that make it the given map; null where that cannot be done. */
    @Nullable
    Version changedTo(TileMap map, Path file) throws IOException {
        return isCanonical() ? canonical(map, file) : map.equals(reading.map()) ? this : null;
    }
}
