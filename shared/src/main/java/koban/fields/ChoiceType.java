package koban.fields;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of some values, each of which has a fixed word. */
public record ChoiceType<T>(List<T> values, List<String> words) implements FieldType<T> {
    public ChoiceType(List<T> values, Function<T, String> word) {
        this(values, values.stream().map(word).toList());
    }

    @Override
    public @Nullable T read(FieldInput input) {
        String typed = input.word(words);
        return typed == null ? null : values.get(words.indexOf(typed));
    }

    @Override
    public Written write(T value) {
        return new Written.Bare(words.get(values.indexOf(value)));
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.object("enum", words);
    }
}
