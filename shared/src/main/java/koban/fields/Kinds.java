package koban.fields;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * Pairs the records of a sealed interface with an enum's constants by name, as {@code SentBack} with {@code SENT_BACK}.
 * Java 17 checks that a switch is exhaustive over an enum, but not yet over the records themselves.
 */
public final class Kinds<T, K extends Enum<K>> {
    private final Map<Class<?>, K> byRecord = new HashMap<>();

    /** Fails at once where a record has no constant, and names the one to add. */
    public Kinds(Class<T> sealed, Class<K> kinds) {
        for (Class<?> record : sealed.getPermittedSubclasses()) {
            String name =
                    record.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
            byRecord.put(record, Enum.valueOf(kinds, name));
        }
    }

    public K of(T value) {
        return Objects.requireNonNull(byRecord.get(value.getClass()));
    }
}
