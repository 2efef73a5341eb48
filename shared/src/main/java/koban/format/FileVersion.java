package koban.format;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import koban.format.text.EncodedText;
import koban.format.text.InputFiles;
import koban.format.writing.Splicer;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a map file and what they read as. A new version is always read back before anyone can write it.
 *
 * @param guessed the charset, where it is not Unicode
 */
@SuppressWarnings("ArrayRecordComponent") // A copy could take 64 MB.
record FileVersion(byte[] bytes, @Nullable Charset guessed, Reading reading) {
    static FileVersion read(EncodedText source, Path file) throws UnreadableMapException {
        return new FileVersion(
                source.bytes(), source.isGuess() ? source.charset() : null, Reading.of(source, file.toString()));
    }

    static FileVersion canonical(TileMap map, Path file) throws IOException {
        EncodedText source = EncodedText.encode(MapYaml.write(map));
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

    boolean isCanonical() {
        return Arrays.equals(bytes, MapYaml.bytes(reading.map()));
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
        EncodedText spliced = spliced(map, impliedName);
        if (spliced == null || spliced.bytes().length > InputFiles.MOST_BYTES) {
            return null;
        }
        try {
            return read(spliced, file).sharing(map);
        } catch (UnreadableMapException e) {
            return null;
        }
    }

    /** With this map in place of the equal one that was read, so that only one is kept; null where they differ. */
    private @Nullable FileVersion sharing(TileMap map) {
        return reading.map().equals(map) ? new FileVersion(bytes, guessed, reading.withMap(map)) : null;
    }

    private @Nullable EncodedText spliced(TileMap map, String impliedName) throws IOException {
        EncodedText source = EncodedText.decode(bytes);
        Optional<String> text = Splicer.splice(
                source.text(), reading.map(), reading.featureLines().keySet(), map, impliedName);
        return text.isEmpty() ? null : source.withText(text.get());
    }
}
