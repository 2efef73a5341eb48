package koban.board.pictures;

import java.util.List;
import java.util.Map;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * A map's pictures at one moment, by their paths.
 *
 * @param failures why a picture does not show, as a clause
 */
public record Pictures(Map<String, OwnPicture> decoded, Map<String, String> failures) {
    public static final Pictures NONE = new Pictures(Map.of(), Map.of());

    /** Null where the built-in art should show. */
    public @Nullable OwnPicture get(@Nullable String path) {
        return path == null ? null : decoded.get(path);
    }

    /** The picture of a terrain that a number, not negative, picks among its variants. */
    public @Nullable OwnPicture of(Terrain terrain, int variant) {
        List<String> paths = terrain.image();
        return paths == null ? null : get(paths.get(variant % paths.size()));
    }
}
