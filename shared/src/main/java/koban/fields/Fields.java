package koban.fields;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a record, one for each component. A form shows them in the order of their declaration, and a file in
 * the order of the components. As a {@link FieldType}, it is the record as a group of keys.
 */
public final class Fields<R> implements FieldType<R> {
    /** Reports what is wrong between values that are each right. The record's constructor refuses them anyway. */
    public interface Check<R> {
        void run(FieldValues<R> values, FieldInput group, FieldInput.Keys keys);
    }

    /** A field that still needs its words. */
    public interface Unlabelled<R, T> {
        /** The help is a sentence for the schema and the editor's tooltip. */
        Field<R, T> labelled(String label, String help);
    }

    /** So many keys no longer fit a line. */
    private static final int BLOCK_KEYS = 9;

    private final Class<R> type;
    private final List<String> components;
    private final Constructor<R> constructor;
    private final Check<R> check;
    private final List<Field<R, ?>> declared = new ArrayList<>();
    private final List<Field<R, ?>> byComponent = new ArrayList<>();

    private List<Object> schemaRules = List.of();

    public Fields(Class<R> type) {
        this(type, (values, group, keys) -> {});
    }

    public Fields(Class<R> type, Check<R> check) {
        this.type = type;
        this.check = check;
        List<RecordComponent> parts = List.of(type.getRecordComponents());
        components = parts.stream().map(RecordComponent::getName).toList();
        try {
            constructor = type.getConstructor(
                    parts.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(type + " must be a public record", e);
        }
    }

    /**
     * Declares a field.
     *
     * @param key its key in a file, and the name of its component
     * @param usual its default; null for a field that may have no value
     */
    public <T> Unlabelled<R, T> add(String key, FieldType<T> kind, @Nullable T usual) {
        if (!components.contains(key)) {
            throw new IllegalStateException(type + " has no component " + key);
        }
        RecordComponent component = type.getRecordComponents()[components.indexOf(key)];
        return (label, help) -> {
            Field<R, T> field = new Field<>(this, component, kind, usual, label, help);
            declared.add(field);
            byComponent.add(field);
            byComponent.sort(Comparator.comparingInt(each -> components.indexOf(each.component())));
            return field;
        };
    }

    /** Says in JSON Schema what it can of the check: keywords and their values in turn. */
    public Fields<R> withSchemaRules(Object... pairs) {
        schemaRules = List.of(pairs);
        return this;
    }

    Object[] schemaRules() {
        return schemaRules.toArray();
    }

    public List<Field<R, ?>> inForm() {
        return List.copyOf(declared);
    }

    public List<Field<R, ?>> inFile() {
        return byComponent.stream().filter(field -> !field.key().isEmpty()).toList();
    }

    public List<String> keys() {
        return inFile().stream().map(Field::key).toList();
    }

    public R cast(Object record) {
        return type.cast(record);
    }

    /** Every field at its default. */
    public FieldValues<R> defaults() {
        return new FieldValues<>(this);
    }

    @Override
    public @Nullable R read(FieldInput input) {
        FieldValues<R> values = defaults();
        return checked(values, input, values.read(input));
    }

    /** Reads over some values, from a group that may hold other keys too. Null where it is wrong, which is reported. */
    public @Nullable R read(FieldValues<R> values, FieldInput group, FieldInput.Keys keys) {
        values.read(keys);
        return checked(values, group, keys);
    }

    private @Nullable R checked(FieldValues<R> values, FieldInput group, FieldInput.Keys keys) {
        check.run(values, group, keys);
        for (Field<R, ?> field : byComponent) {
            if (field.isRequired() && !keys.get(field.key()).isGiven() && group.errorCount() == 0) {
                group.error(group.name() + " has no \"" + field.key() + "\"; add one. " + field.help());
            }
        }
        return values.build(group);
    }

    @Override
    public Written.Group write(R record) {
        FieldValues<R> values = valuesOf(record);
        List<Written.Entry> entries =
                inFile().stream().map(field -> field.write(record, values)).toList();
        return new Written.Group(entries, entries.size() >= BLOCK_KEYS);
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.group(this);
    }

    @Override
    public R moved(R record, Relocation move) {
        R moved = record;
        for (Field<R, ?> field : byComponent) {
            moved = moved(moved, field, move);
        }
        return moved;
    }

    @Override
    public R withPictures(R record, UnaryOperator<String> rename) {
        R renamed = record;
        for (Field<R, ?> field : inFile()) {
            renamed = field.withPictures(renamed, rename);
        }
        return renamed;
    }

    FieldValues<R> valuesOf(R record) {
        FieldValues<R> values = defaults();
        byComponent.forEach(field -> copy(field, record, values));
        return values;
    }

    R construct(FieldValues<R> values) {
        if (byComponent.size() != components.size()) {
            throw new IllegalStateException(type + " must declare one field for each of " + components);
        }
        @Nullable Object[] arguments = new Object[components.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = values.find(byComponent.get(i));
        }
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        }
    }

    private <T> void copy(Field<R, T> field, R record, FieldValues<R> values) {
        if (field.appliesTo(record)) {
            values.set(field, field.of(record));
        }
    }

    private <T> R moved(R record, Field<R, T> field, Relocation move) {
        T value = field.of(record);
        T moved = value == null ? null : field.type().moved(value, move);
        return Objects.equals(value, moved) ? record : field.with(record, moved);
    }
}
