package koban.fields;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A picture's path, or a list of them. */
public record PictureListType() implements FieldType<List<String>> {
    private static final PictureType ONE = new PictureType();
    private static final ListType<String> SEVERAL = new ListType<>(ONE, "[art/reef-1.png, art/reef-2.png]");

    @Override
    public @Nullable List<String> read(FieldInput input) {
        if (input.isList()) {
            return SEVERAL.read(input);
        }
        String path = ONE.read(input);
        return path == null ? null : List.of(path);
    }

    @Override
    public Written write(List<String> value) {
        return value.size() == 1 ? ONE.write(value.get(0)) : SEVERAL.write(value);
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.and(SEVERAL.schema(), "type", List.of("string", "array"));
    }

    @Override
    public void require(String key, List<String> value) {
        SEVERAL.require(key, value);
    }

    @Override
    public List<String> withPictures(List<String> value, UnaryOperator<String> rename) {
        return SEVERAL.withPictures(value, rename);
    }
}
