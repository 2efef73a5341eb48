package koban.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import koban.format.text.Encoding;
import koban.format.text.InputFiles;
import koban.format.writing.Canonical;
import koban.format.writing.Splicer;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The bytes of a map file and what they read as. A new version is always read back before anyone can write it. */
final class Version {
    private final byte[] bytes;
    private final Reading reading;
    /** Worked out on first need. Threads may race to do so, and get the same answer. */
    private @Nullable Boolean canonical;

    Version(byte[] bytes, Reading reading) {
        this.bytes = bytes;
        this.reading = reading;
    }

    static Version canonical(TileMap map, Path file) throws IOException {
        return readBack(canonicalBytes(map), map, file);
    }

    /** Bytes that are the same as these have been read already. */
    Version inCanonicalForm(Path file) throws IOException {
        byte[] written = canonicalBytes(reading.map());
        return Arrays.equals(written, bytes) ? this : readBack(written, reading.map(), file);
    }

    private static byte[] canonicalBytes(TileMap map) {
        return Encoding.UTF_8.encode(Canonical.text(map));
    }

    private static Version readBack(byte[] bytes, TileMap map, Path file) throws IOException {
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
        if (canonical == null) {
            canonical = Arrays.equals(bytes, canonicalBytes(reading.map()));
        }
        return canonical;
    }

    /** This text with just the changes that make it the given map; null where that cannot be done. */
    @Nullable
    Version changedTo(TileMap map, Path file) throws IOException {
        String impliedName = InputFiles.stem(file.toString());
        TileMap typed = reading.map();
        boolean keepsName = reading.keyLines().containsKey("name")
                || typed.settings().name().equals(impliedName);
        if (keepsName && map.equals(typed)) {
            return this;
        }
        if (isCanonical()) {
            return canonical(map, file);
        }
        byte[] spliced = spliced(map, impliedName);
        if (spliced == null || spliced.length > InputFiles.MOST_BYTES) {
            return null;
        }
        try {
            Reading readBack = Reading.of(spliced, file.toString());
            return readBack.map().equals(map) ? new Version(spliced, readBack) : null;
        } catch (UnreadableMapException e) {
            return null;
        }
    }

    private byte @Nullable [] spliced(TileMap map, String impliedName) {
        Encoding encoding = Encoding.of(bytes);
        return Splicer.splice(
                        encoding.decode(bytes),
                        reading.map(),
                        reading.featureLines().keySet(),
                        map,
                        impliedName)
                .map(text -> (encoding.canEncode(text) ? encoding : Encoding.UTF_8).encode(text))
                .orElse(null);
    }
}
