package koban.fields;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of some values, each of which has a fixed word. */
public record ChoiceType<T>(List<T> values, Function<T, String> word) implements FieldType<T> {
    @Override
    public @Nullable T read(FieldInput input) {
        String typed = input.word(words());
        return typed == null ? null : values.get(words().indexOf(typed));
    }

    @Override
    public Written write(T value) {
        return new Written.Bare(word.apply(value));
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.object("enum", words());
    }

    public List<String> words() {
        return values.stream().map(word).toList();
    }
}
