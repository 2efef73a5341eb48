package koban.fields;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values of a record's fields while they are being read or changed, and need not yet agree with each other. */
public final class FieldValues<R> {
    private final Fields<R> fields;
    private final Map<Field<R, ?>, @Nullable Object> values = new HashMap<>();
    private boolean sound = true;

    FieldValues(Fields<R> fields) {
        this.fields = fields;
    }

    /** Whether the field has a value of its own, and not only its default. */
    public boolean has(Field<R, ?> field) {
        return values.containsKey(field);
    }

    /** Whether the group was read without a mistake, so that a further complaint would be no echo of one. */
    public boolean isSound() {
        return sound;
    }

    /** For a field that is not optional. */
    public <T> T get(Field<R, T> field) {
        return Objects.requireNonNull(find(field), field.key());
    }

    @SuppressWarnings("unchecked") // Only set() stores values, each of its field's type.
    public <T> @Nullable T find(Field<R, T> field) {
        return has(field) ? (T) values.get(field) : field.defaultAmong(this);
    }

    public <T> FieldValues<R> set(Field<R, T> field, @Nullable T value) {
        values.put(field, value);
        return this;
    }

    /** Takes every value that a group gives rightly. The others are reported, and stay as they were. */
    public FieldInput.Keys read(FieldInput group) {
        int errorsBefore = group.errorCount();
        FieldInput.Keys keys = group.keys(fields.keys());
        read(keys);
        sound = group.errorCount() == errorsBefore;
        return keys;
    }

    /** As {@link #read(FieldInput)}, from a group that has other keys too. */
    public void read(FieldInput.Keys keys) {
        for (Field<R, ?> field : fields.inFile()) {
            read(field, keys.get(field.key()));
        }
    }

    /** Throws {@link IllegalArgumentException} where the record refuses the values. */
    public R build() {
        return fields.construct(this);
    }

    /** Null where the record refuses the values, which is reported unless the file has errors that may be why. */
    public @Nullable R build(FieldInput group) {
        try {
            return build();
        } catch (IllegalArgumentException refused) {
            if (group.errorCount() == 0) {
                group.error(String.valueOf(refused.getMessage()));
            }
            return null;
        }
    }

    private <T> void read(Field<R, T> field, FieldInput input) {
        T value = !input.isGiven() || (field.isOptional() && input.saysNone())
                ? null
                : field.type().read(input);
        if (value != null) {
            set(field, value);
        }
    }
}
