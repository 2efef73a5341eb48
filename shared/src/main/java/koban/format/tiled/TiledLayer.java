package koban.format.tiled;

import java.util.List;
import java.util.regex.Pattern;
import koban.format.text.Words;
import koban.format.tiled.LayerData.Patch;
import org.jspecify.annotations.Nullable;

/** A layer of tiles, of objects or of one image. Two layers are never equal, even under one name. */
public final class TiledLayer {
    /**
     * What a layer has of its own and from its groups.
     *
     * @param names those of its groups, and then its own
     * @param marks whether it only marks collisions, and is no art
     * @param offsetX in pixels
     * @param tint ARGB, by which its colours are multiplied
     */
    record Traits(
            List<String> names,
            Blocking blocking,
            boolean marks,
            boolean hidden,
            double offsetX,
            double offsetY,
            double opacity,
            int tint) {
        static final Traits OF_THE_MAP = new Traits(List.of(), Blocking.UNSAID, false, false, 0, 0, 1, 0xffffffff);
    }

    private static final Pattern WALL_WORDS =
            Pattern.compile("(?i)wall|obstacle|block|solid|collid|barrier|impassable");

    final Element where;
    final Traits traits;
    /** Moved by the whole cells of the layer's offset. */
    final List<Patch> patches;

    final List<TiledObject> things;
    final @Nullable TilePicture image;

    TiledLayer(
            Element where, Traits traits, List<Patch> patches, List<TiledObject> things, @Nullable TilePicture image) {
        this.where = where;
        this.traits = traits;
        this.patches = patches;
        this.things = things;
        this.image = image;
    }

    /** With its groups before it: {@code Town/Roofs}. */
    public String name() {
        return String.join("/", traits.names().stream().map(Words::shortened).toList());
    }

    /** Whether it, or a group that holds it, has this name in any letter case. */
    public boolean isNamed(String name) {
        return String.join("/", traits.names()).equalsIgnoreCase(name)
                || traits.names().stream().anyMatch(name::equalsIgnoreCase);
    }

    boolean isArt() {
        return !traits.hidden() && !traits.marks();
    }

    boolean isWall() {
        return traits.blocking() == Blocking.WALL;
    }

    /** Too weak a sign to act on, since a layer of walls often holds their doors and shadows too. */
    boolean soundsLikeWalls() {
        return traits.blocking() == Blocking.UNSAID
                && WALL_WORDS.matcher(name()).find();
    }

    public boolean holdsObjects() {
        return !things.isEmpty();
    }
}
