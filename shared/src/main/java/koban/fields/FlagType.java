package koban.fields;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** True or false. */
public record FlagType() implements FieldType<Boolean> {
    @Override
    public @Nullable Boolean read(FieldInput input) {
        String text = input.filled("true or false");
        return text == null
                ? null
                : switch (text.toLowerCase(Locale.ROOT)) {
                    case "true", "yes", "on" -> Boolean.TRUE;
                    case "false", "no", "off" -> Boolean.FALSE;
                    default -> {
                        input.refuse("true or false", text, "");
                        yield null;
                    }
                };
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
