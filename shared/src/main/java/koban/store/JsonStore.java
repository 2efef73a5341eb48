package koban.store;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One value in one JSON file, as {@code {"version": 1, "data": …}}, replaced atomically.
 *
 * <p>The value is a record of numbers, texts, enums, lists, maps and other such records, or a {@link JsonNode}. A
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
            JsonNode root = readTree();
            int found = root.path("version").intValue();
            if (found > version) {
                return setAside("newer", "was written by a newer Koban");
            }
            T value = found < 1 || !root.hasNonNull("data") ? null : Json.MAPPER.treeToValue(root.get("data"), type);
            return value != null && Completeness.isComplete(value)
                    ? new Loaded<>(Optional.of(convert.apply(value)), Optional.empty())
                    : setAside("damaged", "is damaged");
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
        SafeFiles.write(file, Json.MAPPER.writeValueAsBytes(new Envelope(version, value)));
    }

    public synchronized void delete() throws IOException {
        Files.deleteIfExists(file);
    }

    private JsonNode readTree() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Json.MAPPER.readTree(in);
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

    /** Built on first use: a mapper is slow to load, and a first start has no file to read. */
    private static final class Json {
        static final ObjectMapper MAPPER = JsonMapper.builder()
                .enable(SerializationFeature.INDENT_OUTPUT)
                .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
    }
}
