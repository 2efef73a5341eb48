package koban.fields;

import java.util.Map;
import java.util.function.UnaryOperator;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/** The path of a picture, within the map's folder. */
public record PictureType() implements FieldType.Textual<String> {
    @Override
    public @Nullable String read(FieldInput input) {
        String path = input.filled("a picture's path, such as art/reef.png");
        if (path != null && !MapFolder.staysInside(path)) {
            input.refuse(
                    "a relative path within this file's folder, such as art/reef.png",
                    path,
                    "; copy the picture there");
            return null;
        }
        return path;
    }

    @Override
    public Written write(String value) {
        return TextType.PATH.write(value);
    }

    @Override
    public Map<String, Object> schema() {
        return TextType.PATH.schema();
    }

    @Override
    public void require(String key, String value) {
        TextType.PATH.require(key, value);
    }

    @Override
    public String withPictures(String value, UnaryOperator<String> rename) {
        return rename.apply(value);
    }

    @Override
    public String show(String value) {
        return value;
    }

    @Override
    public String parse(String text) {
        return text.strip();
    }
}
