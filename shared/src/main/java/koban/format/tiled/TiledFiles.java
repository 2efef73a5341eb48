package koban.format.tiled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.format.text.EncodedText;
import koban.format.text.InputFiles;
import koban.format.text.Words;
import org.jspecify.annotations.Nullable;

/** Opens a Tiled map, and once each the tilesets and templates that it names. Any of them may be XML or JSON. */
final class TiledFiles {
    /** A file that another one names. */
    record Linked(Path path, Element root) {}

    private final Notes notes;
    private final Map<Path, Optional<Linked>> opened = new HashMap<>();

    TiledFiles(Notes notes) {
        this.notes = notes;
    }

    Element read(Path file) throws UnreadableMapException {
        try {
            EncodedText source = EncodedText.decode(InputFiles.read(file));
            Element root = parse(source.text(), file);
            if (source.firstDamage() >= 0) {
                throw root.fault("some of the file's bytes are not " + source.charset() + " text; save it as UTF-8");
            }
            if (source.isGuess()) {
                notes.add(root, source.doubt());
            }
            return root;
        } catch (IOException e) {
            throw new UnreadableMapException(file, e);
        }
    }

    private static Element parse(String text, Path file) throws UnreadableMapException {
        String start = text.substring(0, Math.min(text.length(), 1024)).stripLeading();
        if (start.startsWith("<")) {
            return XmlElements.read(start.startsWith("<?xml") ? text.stripLeading() : text, file.toString());
        }
        if (start.startsWith("{")) {
            return JsonElements.read(text, file.toString());
        }
        throw new UnreadableMapException(new Problem(
                file.toString(),
                1,
                1,
                text.isBlank() ? "the file is empty" : "this is neither Tiled's XML nor its JSON"));
    }

    /** Null where the text cannot name a file of this machine. */
    static @Nullable Path beside(Path file, String source) {
        String path = source.replace('\\', '/');
        try {
            // Windows would take two slashes for a host to connect to.
            return path.isEmpty() || path.startsWith("//") ? null : file.resolveSibling(path);
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** Notes a file that is missing or broken, since the map can do without it. */
    Optional<Linked> open(Path from, Element link, String source, String kind) {
        Path path = beside(from, source);
        String lost = "the " + kind + " " + Words.quoted(source);
        if (path == null || !Files.isRegularFile(path)) {
            notes.add(link, lost + " is missing, so what it says of tiles or objects is unknown");
            return Optional.empty();
        }
        return opened.computeIfAbsent(path.normalize(), key -> {
            try {
                return Optional.of(new Linked(path, read(path)));
            } catch (UnreadableMapException e) {
                notes.add(link, lost + " was left out: " + e.getMessage());
                return Optional.empty();
            }
        });
    }
}
