package koban.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.LogicalType;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One value in one JSON file, as {@code {"version": 1, "data": …}}, replaced atomically.
 *
 * <p>The value is a record of numbers, texts, enums, lists, maps and other such records. A component that is missing
 * or null makes the file damaged unless it is {@link Nullable}. So does any exception from a record's constructor.
 */
public final class JsonStore<T> {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .annotationIntrospector(new NullOnlyWhereNullable())
            .enable(SerializationFeature.INDENT_OUTPUT)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.AUTO_DETECT_IS_GETTERS)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .build();

    /** A file's lock keeps other programs out, but not this one's other threads. */
    private static final Map<Path, Object> TURNS = new ConcurrentHashMap<>();

    private final Path file;
    private final Class<T> type;
    private final int version;
    private final NavigableMap<Integer, Consumer<ObjectNode>> migrations = new TreeMap<>();

    /**
     * What a file held.
     *
     * @param value empty where there was no file, or none that could be used
     * @param notice a sentence for the user, where a file was set aside
     */
    public record Loaded<T>(Optional<T> value, Optional<String> notice) {
        /** The value, once the notice has been passed on. */
        public Optional<T> telling(Consumer<String> user) {
            notice.ifPresent(user);
            return value;
        }
    }

    /** Work on files. */
    public interface FileWork {
        void run() throws IOException;
    }

    private record Envelope(int version, Object data) {}

    public JsonStore(Path file, Class<T> type, int version) {
        this.file = file;
        this.type = type;
        this.version = version;
    }

    /**
     * Adds the step that rewrites the data of version {@code from} as that of the next. An older file passes through
     * every later step as it is loaded, and is damaged if one throws. A version that only adds nullable components
     * needs no step.
     */
    public JsonStore<T> migrating(int from, Consumer<ObjectNode> step) {
        migrations.put(from, step);
        return this;
    }

    /** Never fails: a damaged file, or one from a newer Koban, is renamed and reported in the notice. */
    public Loaded<T> load() {
        return load(Function.identity());
    }

    /** As {@link #load()}, for a value that is also damaged where converting it throws. */
    public synchronized <R> Loaded<R> load(Function<T, R> convert) {
        try {
            JsonNode root = JSON.readTree(Files.readAllBytes(file));
            double found = root.path("version").doubleValue();
            if (found > version) {
                return setAside("newer", "was written by a newer Koban");
            }
            if (found < 1 || !(root.get("data") instanceof ObjectNode data)) {
                return setAside("damaged", "is damaged");
            }
            migrations.tailMap((int) found).values().forEach(step -> step.accept(data));
            return new Loaded<>(Optional.of(convert.apply(JSON.treeToValue(data, type))), Optional.empty());
        } catch (JacksonException | CharConversionException | RuntimeException e) {
            return setAside("damaged", "is damaged");
        } catch (IOException e) {
            return Files.exists(file)
                    ? setAside("unread", "could not be read (" + IoMessages.reason(e) + ")")
                    : new Loaded<>(Optional.empty(), Optional.empty());
        }
    }

    /** Creates the file's folder where it is missing. */
    public synchronized void save(T value) throws IOException {
        createFolder();
        SafeFiles.write(file, JSON.writeValueAsBytes(new Envelope(version, value)));
    }

    /** Runs a load, change and save while every other window and program that shares the file waits for its turn. */
    public void inTurn(FileWork work) throws IOException {
        createFolder();
        // A file of its own, because each save replaces the store's.
        Path lock = file.resolveSibling(file.getFileName() + ".lock");
        synchronized (TURNS.computeIfAbsent(lock.toAbsolutePath().normalize(), path -> new Object())) {
            try (FileChannel turn = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                try {
                    turn.lock();
                } catch (IOException ignored) {
                    // Some network disks have no locks, which is no reason not to save.
                }
                work.run();
            }
        }
    }

    private void createFolder() throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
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

    /** Jackson would let a missing value through as null or zero. */
    private static final class NullOnlyWhereNullable extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public JsonSetter.Value findSetterInfo(Annotated member) {
            if (!(member instanceof AnnotatedParameter part)
                    || !part.getDeclaringClass().isRecord()) {
                return super.findSetterInfo(member);
            }
            boolean nullable = part.getDeclaringClass()
                    .getRecordComponents()[part.getIndex()]
                    .getAnnotatedType()
                    .isAnnotationPresent(Nullable.class);
            return JsonSetter.Value.construct(nullable ? Nulls.SET : Nulls.FAIL, Nulls.FAIL);
        }
    }
}
