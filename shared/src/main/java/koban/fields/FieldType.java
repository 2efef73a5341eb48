package koban.fields;

import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A kind of value, with its range. A type is all that a file and the schema need; in Tiled and in the editor's forms,
 * one that has no control of its own is shown as a line of YAML.
 */
public interface FieldType<T> {
    /** A type that is plain text in a text box and in a Tiled property. */
    interface Textual<T> extends FieldType<T> {
        String show(T value);

        /** Throws {@link IllegalArgumentException} with the reason where the text is no such value. */
        T parse(String text);
    }

    /** Null where the value is absent or wrong. */
    @Nullable
    T read(FieldInput input);

    Written write(T value);

    /** The keywords of its JSON Schema. */
    Map<String, Object> schema();

    /** Throws {@link IllegalArgumentException} where the value is out of range. */
    default void require(String key, T value) {}

    /** The value with each picture's path in it replaced. A type that holds other types passes this on. */
    default T withPictures(T value, UnaryOperator<String> rename) {
        return value;
    }

    /** The value once the map's tiles have moved; null where all that it pointed at is gone. */
    default @Nullable T moved(T value, Relocation move) {
        return value;
    }
}
