package koban.player.saves;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import koban.player.levels.Origin;
import koban.store.Digest;

/** Knows a map's file by its bytes, which unlike a written-out map mean the same to every version of Koban. */
final class MapFingerprint {
    /** Past any map's size: a {@code next} may name a file that is no map. */
    private static final long MOST_BYTES = 128L << 20;

    private MapFingerprint() {}

    /** Empty for what is no readable file. */
    static Optional<String> of(Origin origin) {
        Path file = pathOf(origin.name())
                .filter(path -> origin.kind() == Origin.Kind.FILE)
                .orElse(null);
        if (file == null || !Files.isRegularFile(file) || file.toFile().length() > MOST_BYTES) {
            return Optional.empty();
        }
        try {
            return Optional.of(Digest.of(out -> Files.copy(file, out)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The paths that had this content, and are now gone or lead to the same file. A copy is another map. */
    static List<Origin> formerNames(Origin file, String fingerprint, Records records) {
        return records.contents().entrySet().stream()
                .filter(seen ->
                        seen.getValue().equals(fingerprint) && !seen.getKey().equals(file.name()))
                .map(seen -> new Origin(Origin.Kind.FILE, seen.getKey()))
                .filter(former -> pathOf(former.name())
                        .map(path -> leadsNowhereElse(path, file))
                        .orElse(true))
                .toList();
    }

    private static boolean leadsNowhereElse(Path former, Origin file) {
        try {
            return Files.isSameFile(former, Path.of(file.name()));
        } catch (IOException gone) {
            return true;
        }
    }

    private static Optional<Path> pathOf(String name) {
        try {
            return Optional.of(Path.of(name));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
