package koban.format;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that Koban can make a map of. */
public enum FileKind {
    YAML,
    TABLE,
    TILED;

    /** By the file's extension, in any letter case. */
    public static Optional<FileKind> of(Path file) {
        return of(file.toString());
    }

    public static Optional<FileKind> of(String file) {
        String name = file.toLowerCase(Locale.ROOT);
        return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
            case ".yaml", ".yml" -> Optional.of(YAML);
            case ".csv", ".tsv" -> Optional.of(TABLE);
            case ".tmx", ".tmj", ".json" -> Optional.of(TILED);
            default -> Optional.empty();
        };
    }
}
