package koban.fields;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** From one value to {@code most}; messages show the {@code example}. */
public record ListType<T>(FieldType<T> each, String example, int most) implements FieldType<List<T>> {
    public ListType(FieldType<T> each, String example) {
        this(each, example, Integer.MAX_VALUE);
    }

    @Override
    public @Nullable List<T> read(FieldInput input) {
        List<? extends FieldInput> items = input.items("a list, such as " + example, input.name());
        if (items == null) {
            return null;
        }
        if (items.size() > most) {
            input.error(input.name() + " may list " + most + " at most, not " + items.size());
            return null;
        }
        if (items.isEmpty()) {
            input.error(input.name() + " needs at least one item; add one, as in " + example);
        }
        List<T> values = items.stream().map(each::read).filter(Objects::nonNull).toList();
        return values.isEmpty() ? null : values;
    }

    @Override
    public Written write(List<T> value) {
        return new Written.Items(value.stream().map(each::write).toList());
    }

    @Override
    public Map<String, Object> schema() {
        Map<String, Object> schema = Schemas.object("type", "array", "minItems", 1, "items", each.schema());
        return most == Integer.MAX_VALUE ? schema : Schemas.and(schema, "maxItems", most);
    }

    @Override
    public List<T> withPictures(List<T> value, UnaryOperator<String> rename) {
        return value.stream().map(item -> each.withPictures(item, rename)).toList();
    }

    @Override
    public void require(String key, List<T> value) {
        if (value.isEmpty()) {
            throw new IllegalArgumentException(key + " needs at least one item");
        }
        if (value.size() > most) {
            throw new IllegalArgumentException(key + " may list " + most + " at most");
        }
        value.forEach(item -> each.require(key, item));
    }
}
