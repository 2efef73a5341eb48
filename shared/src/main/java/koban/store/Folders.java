package koban.store;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.Optional;

/** The user's folders for Koban: the platform's usual ones, or {@code KOBAN_HOME}. They may not exist yet. */
public final class Folders {
    private Folders() {}

    /** For preferences. */
    public static Path settings() {
        return home().orElseGet(() -> Path.of(Platform.FOLDERS.configDir));
    }

    /** For saved games, records, stats and recovered work. */
    public static Path data() {
        return home().orElseGet(() -> Path.of(Platform.FOLDERS.dataDir));
    }

    private static Optional<Path> home() {
        return Optional.ofNullable(System.getenv("KOBAN_HOME"))
                .filter(home -> !home.isBlank())
                .map(home -> Path.of(home).toAbsolutePath());
    }

    /** Asked once and only when needed, because on Windows the answer takes another process. */
    private static final class Platform {
        static final ProjectDirectories FOLDERS = ProjectDirectories.from("", "", "Koban");
    }
}
