package koban.fields;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** True or false. */
public record FlagType() implements FieldType<Boolean> {
    @Override
    public @Nullable Boolean read(FieldInput input) {
        return input.flag();
    }

    @Override
    public Written write(Boolean value) {
        return new Written.Bare(value);
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.object("type", "boolean");
    }
}
