package koban.fields;

import java.lang.reflect.RecordComponent;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One value of a record {@code R}, declared once by {@link Fields#add}. The methods that return the field itself are
 * for that declaration alone.
 */
public final class Field<R, T> {
    private final Fields<R> owner;
    private final RecordComponent component;
    private final FieldType<T> type;
    private final @Nullable T usual;
    private final String label;
    private final String help;
    private String key;
    private String heading = "";
    private String absence = "";
    private boolean required;
    private boolean seen;
    private @Nullable Function<FieldValues<R>, @Nullable T> derived;
    private @Nullable Predicate<R> implied;
    private Predicate<R> applies = record -> true;
    private Consumer<FieldValues<R>> knockOn = values -> {};

    Field(Fields<R> owner, RecordComponent component, FieldType<T> type, @Nullable T usual, String label, String help) {
        this.owner = owner;
        this.component = component;
        this.key = component.getName();
        this.type = type;
        this.usual = usual;
        this.label = label;
        this.help = help;
    }

    /** Gives it a key other than its component's name; none, for the id by which a table lists the record. */
    public Field<R, T> keyed(String other) {
        key = other;
        return this;
    }

    /** Begins a section of the form. */
    public Field<R, T> under(String title) {
        heading = title;
        return this;
    }

    /** What an empty box says. */
    public Field<R, T> absentMeans(String words) {
        absence = words;
        return this;
    }

    /** A file must give it; its default is then only what the editor starts from. */
    public Field<R, T> required() {
        required = true;
        return this;
    }

    /** A player who sees the feature learns this of it. Any other field is a secret. */
    public Field<R, T> seen() {
        seen = true;
        return this;
    }

    /** Works its default out from the components before it. */
    public Field<R, T> usually(Function<FieldValues<R>, @Nullable T> rule) {
        derived = rule;
        return this;
    }

    /** When a saved file leaves it out, if that is not simply at its default. */
    public Field<R, T> impliedWhen(Predicate<R> rule) {
        implied = rule;
        return this;
    }

    /** When it means anything. Otherwise it is in neither the file nor the form. */
    public Field<R, T> onlyWhen(Predicate<R> rule) {
        applies = rule;
        return this;
    }

    /** Brings other values in line whenever this one is set. */
    public Field<R, T> then(Consumer<FieldValues<R>> change) {
        knockOn = change;
        return this;
    }

    public String key() {
        return key;
    }

    public FieldType<T> type() {
        return type;
    }

    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    public String heading() {
        return heading;
    }

    public String absence() {
        return absence;
    }

    public boolean isRequired() {
        return required;
    }

    public boolean isSeen() {
        return seen;
    }

    /** Whether the value may be null. */
    public boolean isOptional() {
        return usual == null;
    }

    /** The default, where it is the same for every record and a file may rely on it. */
    public @Nullable T fixedDefault() {
        return derived == null && !required ? usual : null;
    }

    public boolean appliesTo(R record) {
        return applies.test(record);
    }

    @SuppressWarnings("unchecked") // The record's constructor takes this type's values for the component.
    public @Nullable T of(R record) {
        try {
            return (T) component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** The record with this value. Throws {@link IllegalArgumentException} where the record cannot have it. */
    public R with(R record, @Nullable T value) {
        if (value != null) {
            require(value);
        }
        FieldValues<R> values = owner.valuesOf(record).set(this, value);
        knockOn.accept(values);
        return values.build();
    }

    public void require(T value) {
        type.require(component(), value);
    }

    String component() {
        return component.getName();
    }

    @Nullable
    T defaultAmong(FieldValues<R> values) {
        return derived == null ? usual : derived.apply(values);
    }

    R withPictures(R record, UnaryOperator<String> rename) {
        T value = of(record);
        T renamed = value == null ? null : type.withPictures(value, rename);
        return Objects.equals(value, renamed) ? record : with(record, renamed);
    }

    Written.Entry write(R record, FieldValues<R> values) {
        T value = appliesTo(record) ? of(record) : null;
        boolean leftOut =
                implied == null ? !required && Objects.equals(value, defaultAmong(values)) : implied.test(record);
        return new Written.Entry(key, value == null ? null : type.write(value), leftOut);
    }
}
