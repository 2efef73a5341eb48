package koban.fields;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A colour, as {@code 0xrrggbb}. */
public record ColorType() implements FieldType.Textual<Integer> {
    @Override
    public @Nullable Integer read(FieldInput input) {
        String text = input.filled("a color such as \"#c0392b\"");
        if (text != null && !text.matches("#\\p{XDigit}{6}")) {
            input.refuse("\"#rrggbb\" in quotes, such as \"#c0392b\"", text, "");
            return null;
        }
        return text == null ? null : parse(text);
    }

    @Override
    public Written write(Integer value) {
        return new Written.Text(show(value), false);
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.object("type", "string", "pattern", "^#[0-9a-fA-F]{6}$");
    }

    @Override
    public String show(Integer value) {
        return "#%06x".formatted(value & 0xffffff);
    }

    @Override
    public Integer parse(String text) {
        String digits = text.strip().replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{6}")) {
            throw new IllegalArgumentException("type a colour such as #c0392b, or nothing");
        }
        return Integer.valueOf(digits, 16);
    }
}
