package koban.board.art;

import java.net.URL;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of the SVG files beside this class.
 *
 * @param tints colours that replace the file's swatches of the same names
 */
record Picture(String name, Map<String, Integer> tints) implements Drawing {
    Picture(String name) {
        this(name, Map.of());
    }

    Picture(String name, int tint) {
        this(name, Map.of("tint", tint));
    }

    /** The file in a folder that is named after a constant. */
    static Picture of(String folder, Enum<?> constant) {
        return new Picture(
                folder + "/" + constant.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    static @Nullable URL fileOf(String name) {
        return Picture.class.getResource(name + ".svg");
    }

    @Override
    public void draw(InkPen pen) {
        pen.trace(SvgFile.named(name), tints);
    }
}
