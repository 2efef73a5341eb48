package koban.store;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One value in one JSON file, as {@code {"version": 1, "data": …}}, replaced atomically.
 *
 * <p>The value is a record of numbers, texts, enums, lists, maps and other such records. A
 * component that is missing or null makes the file damaged unless it is {@link Nullable}, so a later version adds its
 * components as nullable ones. So does any exception from a record's constructor.
 */
public final class JsonStore<T> {
    private final Path file;
    private final Class<T> type;
    private final int version;

    /**
     * What a file held.
     *
     * @param value empty where there was no file, or none that could be used
     * @param notice a sentence for the user, where a file was set aside
     */
    public record Loaded<T>(Optional<T> value, Optional<String> notice) {}

    private record Envelope(int version, Object data) {}

    public JsonStore(Path file, Class<T> type, int version) {
        this.file = file;
        this.type = type;
        this.version = version;
    }

    /** Never fails: a damaged file, or one from a newer Koban, is renamed and reported in the notice. */
    public Loaded<T> load() {
        return load(Function.identity());
    }

    /** As {@link #load()}, for a value that is also damaged where converting it throws IllegalArgumentException. */
    public synchronized <R> Loaded<R> load(Function<T, R> convert) {
        if (!Files.exists(file)) {
            return new Loaded<>(Optional.empty(), Optional.empty());
        }
        try {
            Map<?, ?> root = readRoot();
            double found = root.get("version") instanceof Number number ? number.doubleValue() : 0;
            if (found > version) {
                return setAside("newer", "was written by a newer Koban");
            }
            return found < 1
                    ? setAside("damaged", "is damaged")
                    : new Loaded<>(
                            Optional.of(convert.apply(type.cast(PlainJson.as(type, root.get("data"))))),
                            Optional.empty());
        } catch (JacksonException | CharConversionException | IllegalArgumentException e) {
            return setAside("damaged", "is damaged");
        } catch (IOException e) {
            return setAside("unread", "could not be read (" + IoMessages.reason(e) + ")");
        }
    }

    /** Creates the file's folder where it is missing. */
    public synchronized void save(T value) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        SafeFiles.write(file, Json.WRITER.writeValueAsBytes(new Envelope(version, value)));
    }

    public synchronized void delete() throws IOException {
        Files.deleteIfExists(file);
    }

    private Map<?, ?> readRoot() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return PlainJson.read(in) instanceof Map<?, ?> fields ? fields : Map.of();
        }
    }

    private <R> Loaded<R> setAside(String suffix, String fault) {
        String outcome;
        try {
            Path aside = Files.move(file, SafeFiles.spareName(file, suffix));
            outcome = "It is kept as " + aside.getFileName() + ".";
        } catch (IOException e) {
            outcome = "It could not be set aside: " + IoMessages.reason(e) + ".";
        }
        return new Loaded<>(Optional.empty(), Optional.of(file + " " + fault + ". " + outcome));
    }

    /** Built on the first save, since it is slow to load. */
    private static final class Json {
        static final ObjectWriter WRITER = new ObjectMapper().writerWithDefaultPrettyPrinter();
    }
}
