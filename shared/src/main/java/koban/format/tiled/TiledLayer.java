package koban.format.tiled;

import java.util.List;
import java.util.Locale;
import koban.format.text.Words;
import koban.format.tiled.LayerData.Patch;

/** A layer of tiles or of objects. Two layers are never equal, even under one name. */
public final class TiledLayer {
    /** The names of its groups, and then its own. */
    private final List<String> names;

    final List<Patch> patches;
    final List<TiledObject> things;

    TiledLayer(List<String> names, List<Patch> patches, List<TiledObject> things) {
        this.names = List.copyOf(names);
        this.patches = patches;
        this.things = things;
    }

    /** With its groups before it: {@code Town/Roofs}. */
    public String name() {
        return String.join("/", names.stream().map(Words::shortened).toList());
    }

    /** Whether it, or a group that holds it, has this name in any letter case. */
    public boolean isNamed(String name) {
        return String.join("/", names).equalsIgnoreCase(name) || names.stream().anyMatch(name::equalsIgnoreCase);
    }

    /** Whether its name says that it holds walls. */
    boolean isCollision() {
        return names.stream().anyMatch(name -> name.toLowerCase(Locale.ROOT).contains("collision"));
    }

    public boolean holdsObjects() {
        return !things.isEmpty();
    }
}
