package koban.map;

import java.util.List;
import java.util.Map;
import koban.fields.FieldInput;
import koban.fields.FieldType;
import koban.fields.Schemas;
import koban.fields.Written;
import org.jspecify.annotations.Nullable;

/** The code point that stands for a terrain in a map's grid. */
record SymbolType() implements FieldType.Textual<Integer> {
    @Override
    public @Nullable Integer read(FieldInput input) {
        String text = input.filled("one visible character in quotes");
        if (text != null && !isOne(text)) {
            boolean foreign = text.chars().allMatch(c -> c > 127);
            input.refuse(
                    "one visible character", text, foreign ? "; an accent or an emoji can be made of several" : "");
            return null;
        }
        return text == null ? null : parse(text);
    }

    @Override
    public Written write(Integer value) {
        return new Written.Text(show(value), true);
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.object(
                "type", List.of("string", "integer"), "minLength", 1, "maxLength", 1, "minimum", 0, "maximum", 9);
    }

    @Override
    public String show(Integer value) {
        return Character.toString(value);
    }

    @Override
    public Integer parse(String text) {
        if (!isOne(text)) {
            throw new IllegalArgumentException("type one visible character");
        }
        return text.codePointAt(0);
    }

    private static boolean isOne(String text) {
        return text.codePointCount(0, text.length()) == 1 && Terrain.isSymbol(text.codePointAt(0));
    }
}
