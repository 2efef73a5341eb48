package koban.format.tiled;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import koban.format.ChestIds;
import koban.format.tiled.LayerData.Patch;
import koban.format.tiled.TileMeanings.Meaning;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.Limits;
import koban.map.MapDraft;
import koban.map.Placed;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Finds the features and the start among the tiles and objects of a Tiled map. No choice of terrains changes them. */
final class FeaturePlacer {
    private static final Pattern START_NAME = Pattern.compile(
            "(player|hero)|(player|hero)?(start|starting|spawn)(point|position|pos|location|here|player)?");

    /**
     * Something that marks the start.
     *
     * @param sure whether its class says so, which goes before a name
     * @param source the object or the cell
     */
    private record StartMark(Pos at, boolean sure, Element where, Object source) {}

    private record LayerCell(TiledLayer layer, Pos at) {}

    private final TileMeanings meanings;
    /** In the Tiled map's own cells, which may be negative. */
    private final Area area;

    private final Notes notes;
    private final MapDraft draft;
    private final Set<Pos> taken = new HashSet<>();
    private final Set<Element> claimed = new HashSet<>();
    private final Set<Object> placed = new HashSet<>();
    private final TileMap map;
    private boolean hasTreasure;
    private int mounds;
    private @Nullable StartMark start;

    FeaturePlacer(TileMeanings meanings, Area area, List<TiledLayer> layers, Notes notes) {
        this.meanings = meanings;
        this.area = area;
        this.notes = notes;
        this.draft = meanings.blank().draft();
        for (TiledLayer layer : layers) {
            layer.patches.forEach(patch -> find(patch, layer));
            layer.things.forEach(thing -> find(thing, layer));
        }
        if (start != null) {
            placed.add(start.source());
        }
        this.map = draft.snapshot();
    }

    /** A map of path with the features on it. */
    TileMap map() {
        return map;
    }

    /** Whether an object was meant for a feature or the start, whether or not it became one. */
    boolean claims(TiledObject thing) {
        return claimed.contains(thing.where());
    }

    boolean tookAway(TiledObject thing) {
        return placed.contains(thing.where());
    }

    /** Whether the tile at a cell of the Tiled map became a feature or the start. */
    boolean tookAway(TiledLayer layer, int x, int y) {
        return meanings.hasFeatures() && placed.contains(new LayerCell(layer, new Pos(x - area.x(), y - area.y())));
    }

    /** Puts the start where it was marked, or else on the open tile that is nearest. */
    TileMap withStart(TileMap painted, boolean evenInAWall, Element root, Notes said) {
        Pos marked = start == null ? Pos.ORIGIN : start.at();
        boolean onMap = painted.area().contains(marked);
        if (start != null && onMap && (evenInAWall || painted.cost(marked) != TileMap.BLOCKED)) {
            return painted.edit(changed -> changed.start(marked));
        }
        String cause = start == null
                ? "no object is named Start"
                : "the start at " + marked + " lies " + (onMap ? "in a wall" : "off the map");
        Pos open = nearestOpen(painted, marked);
        said.add(
                start == null ? root : start.where(),
                cause + (open == null ? ", and no tile is open for the start" : ", so the map starts at " + open));
        return open == null ? painted : painted.edit(changed -> changed.start(open));
    }

    private static @Nullable Pos nearestOpen(TileMap map, Pos to) {
        Pos nearest = null;
        double least = Double.MAX_VALUE;
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                double far = Math.pow(x - to.x(), 2) + Math.pow(y - to.y(), 2);
                if (far < least && map.cost(x, y) != TileMap.BLOCKED && map.feature(x, y) == null) {
                    nearest = new Pos(x, y);
                    least = far;
                }
            }
        }
        return nearest;
    }

    private void find(Patch patch, TiledLayer layer) {
        Area part = patch.area().intersection(area);
        for (int y = part.y(); y < part.bottom() && meanings.hasFeatures(); y++) {
            for (int x = part.x(); x < part.right(); x++) {
                Meaning meaning = meanings.of(patch.gid(x, y));
                Pos at = new Pos(x - area.x(), y - area.y());
                if (meaning.feature() != null) {
                    place(
                            new Placed(at, meaning.feature(), FeatureArt.BUILT_IN),
                            layer.where,
                            new LayerCell(layer, at));
                } else if (meaning.start()) {
                    mark(new StartMark(at, true, layer.where, new LayerCell(layer, at)));
                }
            }
        }
    }

    private void find(TiledObject thing, TiledLayer layer) {
        Element where = thing.where();
        Properties properties = new Properties(thing.properties(), "an object", where, notes);
        Feature feature = FeatureProperties.read(
                typeOf(thing, layer), thing.name(), properties, meanings.blank().area());
        boolean sure = thing.type().equalsIgnoreCase(FeatureProperties.START);
        if (feature == null && !sure && !isCalledStart(thing)) {
            return;
        }
        claimed.add(where);
        FeatureArt art = feature == null
                ? FeatureArt.BUILT_IN
                : FeatureProperties.readArt(properties, meanings.blank().area());
        properties.noteUnread();
        Pos middle = thing.figure().middle();
        Pos at = new Pos(middle.x() - area.x(), middle.y() - area.y());
        if (feature == null) {
            mark(new StartMark(at, sure, where, where));
        } else if (properties.lacking() != null) {
            notes.add(where, thing.leftOutOf(layer) + "it needs the property " + properties.lacking());
        } else if (!area.contains(middle)) {
            notes.add(where, thing.leftOutOf(layer) + "it lies off the map");
        } else {
            place(new Placed(at, feature, art), where, where);
        }
    }

    /** Its class, or else its name; but a shape in a layer of walls is named for what it fences in. */
    private static String typeOf(TiledObject thing, TiledLayer layer) {
        boolean fence =
                layer.isWall() && thing.shown() == null && thing.figure().kind() != Figure.Kind.POINT;
        return thing.type().isEmpty() && !fence ? letters(thing.name()) : thing.type();
    }

    /** Its class and its name must agree, as a spawn named Goblin is no start; but "player start" leaves no doubt. */
    private static boolean isCalledStart(TiledObject thing) {
        List<String> words = Stream.of(thing.type(), thing.name())
                .map(FeaturePlacer::letters)
                .filter(word -> !word.isEmpty())
                .toList();
        return words.contains("playerstart")
                || (!words.isEmpty() && words.stream().allMatch(START_NAME.asMatchPredicate()));
    }

    /** So that "Chest 2" is a chest. */
    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "");
    }

    private void place(Placed wanted, Element where, Object source) {
        Pos at = wanted.at();
        Feature feature = wanted.feature();
        String lost = "a " + feature.type() + " was left out: ";
        if (feature instanceof Feature.Treasure && hasTreasure) {
            notes.add(where, lost + "a map has only one");
        } else if (feature instanceof Feature.Treasure ? mounds > 0 : feature instanceof Feature.Mound && hasTreasure) {
            notes.add(where, lost + "a map has a treasure or mounds, not both");
        } else if (feature instanceof Feature.Mound && mounds == Limits.MOUNDS.max()) {
            notes.add(where, lost + "the limit is " + Limits.MOUNDS.max() + " mounds");
        } else if (taken.size() == Limits.FEATURES.max()) {
            notes.add(where, lost + "the limit is 100,000 features");
        } else if (!taken.add(at)) {
            notes.add(where, lost + "the tile " + at + " already has a feature");
        } else {
            Feature known = ChestIds.resolved(
                    feature,
                    draft.settings(),
                    (key, complaint) -> notes.add(where, "part of a chest's " + key + " was left out: " + complaint));
            draft.place(new Placed(at, known, wanted.art()));
            placed.add(source);
            hasTreasure |= feature instanceof Feature.Treasure;
            mounds += feature instanceof Feature.Mound ? 1 : 0;
        }
    }

    private void mark(StartMark another) {
        StartMark earlier = start;
        start = earlier == null || (another.sure() && !earlier.sure()) ? another : earlier;
        if (earlier != null) {
            notes.add((start.equals(earlier) ? another : earlier).where(), "a start was left out: a map has only one");
        }
    }
}
