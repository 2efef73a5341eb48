package koban.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import koban.format.text.Encoding;
import koban.format.text.InputFiles;
import koban.format.writing.Splicer;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The bytes of a map file and what they read as. A new version is always read back before anyone can write it. */
final class FileVersion {
    private final byte[] bytes;
    private final Reading reading;
    /** Worked out on first need. Threads may race to do so, and get the same answer. */
    private @Nullable Boolean canonical;

    private FileVersion(byte[] bytes, Reading reading) {
        this.bytes = bytes;
        this.reading = reading;
    }

    static FileVersion read(Source source, Path file) throws UnreadableMapException {
        return new FileVersion(source.bytes(), Reading.of(source, file.toString()));
    }

    static FileVersion canonical(TileMap map, Path file) throws IOException {
        return readBack(Source.of(MapYaml.bytes(map)), map, file);
    }

    /** Bytes that are the same as these have been read already. */
    FileVersion inCanonicalForm(Path file) throws IOException {
        Source changed = canonicalUnlessSame();
        return changed == null ? this : readBack(changed, reading.map(), file);
    }

    private @Nullable Source canonicalUnlessSame() {
        byte[] written = MapYaml.bytes(reading.map());
        return holds(written) ? null : Source.of(written);
    }

    private static FileVersion readBack(Source source, TileMap map, Path file) throws IOException {
        if (source.bytes().length > InputFiles.MOST_BYTES) {
            throw new IOException("the map would be larger than the limit of 64 MB a file");
        }
        try {
            FileVersion version = read(source, file).sharing(map);
            if (version == null) {
                throw new IOException("what would be written does not read back as this map");
            }
            return version;
        } catch (UnreadableMapException e) {
            throw new IOException(
                    "it would not open again: " + e.problems().get(0).message(), e);
        }
    }

    byte[] bytes() {
        return bytes;
    }

    int length() {
        return bytes.length;
    }

    Reading reading() {
        return reading;
    }

    boolean isCanonical() {
        if (canonical == null) {
            canonical = holds(MapYaml.bytes(reading.map()));
        }
        return canonical;
    }

    /** This text with just the changes that make it the given map; null where that cannot be done. */
    @Nullable
    FileVersion changedTo(TileMap map, Path file) throws IOException {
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
        Source spliced = spliced(map, impliedName);
        if (spliced == null || spliced.bytes().length > InputFiles.MOST_BYTES) {
            return null;
        }
        try {
            return read(spliced, file).sharing(map);
        } catch (UnreadableMapException e) {
            return null;
        }
    }

    private boolean holds(byte[] other) {
        return Arrays.equals(other, bytes);
    }

    /** With this map in place of the equal one that was read, so that only one is kept; null where they differ. */
    private @Nullable FileVersion sharing(TileMap map) {
        return reading.map().equals(map) ? new FileVersion(bytes, reading.withMap(map)) : null;
    }

    private @Nullable Source spliced(TileMap map, String impliedName) {
        Encoding encoding = reading.encoding();
        return Splicer.splice(
                        encoding.decode(bytes()),
                        reading.map(),
                        reading.featureLines().keySet(),
                        map,
                        impliedName)
                .map(text -> (encoding.canEncode(text) ? encoding : Encoding.UTF_8).encode(text))
                .map(Source::of)
                .orElse(null);
    }
}
