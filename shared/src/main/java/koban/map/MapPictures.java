package koban.map;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Finds and changes the paths of pictures, wherever a map holds them. */
public final class MapPictures {
    private MapPictures() {}

    /** The map with each path replaced. */
    public static TileMap renamed(TileMap map, UnaryOperator<String> rename) {
        Palette palette = Palette.of(map.palette().all().stream()
                .map(terrain -> Terrain.FIELDS.withPictures(terrain, rename))
                .toList());
        return map.withSettings(settings -> Settings.FIELDS.withPictures(settings, rename))
                .withPalette(palette)
                .edit(draft -> map.features()
                        .forEach(placed -> draft.place(new Placed(
                                placed.at(), placed.feature(), FeatureArt.FIELDS.withPictures(placed.art(), rename)))));
    }

    static Set<String> of(TileMap map) {
        Set<String> paths = new LinkedHashSet<>();
        UnaryOperator<String> note = path -> {
            paths.add(path);
            return path;
        };
        Settings.FIELDS.withPictures(map.settings(), note);
        map.palette().all().forEach(terrain -> paths.addAll(Objects.requireNonNullElse(terrain.image(), List.of())));
        map.featureCells.arts().forEach(art -> FeatureArt.FIELDS.withPictures(art, note));
        return Collections.unmodifiableSet(paths);
    }
}
