package koban.store;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The user's folders for Koban: the platform's usual ones, or {@code KOBAN_HOME}. They may not exist yet. */
public final class Folders {
    private final String system;
    private final String home;
    private final Function<String, @Nullable String> environment;

    Folders(String system, String home, Function<String, @Nullable String> environment) {
        this.system = system.toLowerCase(Locale.ROOT);
        this.home = home;
        this.environment = environment;
    }

    /** For preferences. */
    public static Path settings() {
        return here().settingsFolder().toAbsolutePath();
    }

    /** For saved games, records, stats and recovered work. */
    public static Path data() {
        return here().dataFolder().toAbsolutePath();
    }

    Path settingsFolder() {
        return folder("config", "XDG_CONFIG_HOME", ".config");
    }

    Path dataFolder() {
        return folder("data", "XDG_DATA_HOME", ".local/share");
    }

    private Path folder(String onWindows, String xdgVariable, String xdgDefault) {
        return variable("KOBAN_HOME").orElseGet(() -> {
            if (system.contains("windows")) {
                return variable("APPDATA")
                        .orElseGet(() -> Path.of(home, "AppData", "Roaming"))
                        .resolve("Koban")
                        .resolve(onWindows);
            }
            return system.contains("mac")
                    ? Path.of(home, "Library", "Application Support", "Koban")
                    : variable(xdgVariable)
                            .orElseGet(() -> Path.of(home, xdgDefault))
                            .resolve("koban");
        });
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(environment.apply(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }

    private static Folders here() {
        return new Folders(System.getProperty("os.name"), System.getProperty("user.home"), System::getenv);
    }
}
