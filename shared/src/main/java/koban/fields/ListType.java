package koban.fields;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One value or more; messages show the {@code example}. */
public record ListType<T>(FieldType<T> each, String example) implements FieldType<List<T>> {
    @Override
    public @Nullable List<T> read(FieldInput input) {
        List<? extends FieldInput> items = input.items("a list, such as " + example, input.name());
        if (items == null) {
            return null;
        }
        if (items.isEmpty()) {
            input.error(input.name() + " needs at least one item; add one, or remove the key for the usual "
                    + input.name());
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
        return Schemas.object("type", "array", "minItems", 1, "items", each.schema());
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
        value.forEach(item -> each.require(key, item));
    }
}
