package koban.map;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import koban.fields.Field;
import koban.fields.FieldInput;
import koban.fields.FieldType;
import koban.fields.Fields;
import koban.fields.PictureType;
import koban.fields.Schemas;
import koban.fields.Written;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/**
 * A picture in place of the terrain's art.
 *
 * @param at its top left corner, which may lie off the map
 * @param size null for the map's own
 */
public record Backdrop(String image, Extent at, @Nullable Extent size) {
    private static final PictureType PATH = new PictureType();

    public static final Fields<Backdrop> FIELDS = new Fields<>(Backdrop.class);
    public static final Field<Backdrop, String> IMAGE = FIELDS.add("image", PATH, "backdrop.png")
            .labelled("Picture", "The path of a PNG or JPEG file.")
            .required();
    public static final Field<Backdrop, Extent> AT = FIELDS.add(
                    "at", new Extent.Type(-Extent.Type.MOST, "[x, y]"), Extent.ZERO)
            .labelled("At", "Its top left corner, in tiles.");
    public static final Field<Backdrop, Extent> SIZE = FIELDS.add(
                    "size", new Extent.Type(0.01, "[width, height]"), null)
            .labelled("Size", "Its width and height in tiles; the map's by default.");

    /** One that covers the whole map. */
    public Backdrop(String image) {
        this(image, Extent.ZERO, null);
    }

    public Extent sizeOn(Area map) {
        return size != null ? size : new Extent(map.width(), map.height());
    }

    /** Over the same tiles once the map is cut to a frame. */
    Backdrop reframed(Area map, Area frame) {
        return frame.equals(map)
                ? this
                : new Backdrop(image, new Extent(at.x() - frame.x(), at.y() - frame.y()), sizeOn(map));
    }

    /** A path alone, or a group of keys. */
    public record Type() implements FieldType<Backdrop> {
        @Override
        public @Nullable Backdrop read(FieldInput input) {
            if (input.isGroup()) {
                return FIELDS.read(input);
            }
            String image = PATH.read(input);
            return image == null ? null : new Backdrop(image);
        }

        @Override
        public Written write(Backdrop value) {
            return value.equals(new Backdrop(value.image())) ? PATH.write(value.image()) : FIELDS.write(value);
        }

        @Override
        public Map<String, Object> schema() {
            return Schemas.and(FIELDS.schema(), "type", List.of("string", "object"));
        }

        @Override
        public Backdrop withPictures(Backdrop value, UnaryOperator<String> rename) {
            return FIELDS.withPictures(value, rename);
        }
    }
}
