package koban.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.fields.Fields;
import koban.format.yaml.Node;
import koban.format.yaml.YamlTree;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.FeatureKind;
import koban.map.Limits;
import koban.map.MapDraft;
import koban.map.Placed;
import org.jspecify.annotations.Nullable;

/** Reads {@code features} and {@code start} into a draft. */
final class FeatureReader {
    private final MapDraft draft;
    private final @Nullable Area area;
    private final Map<Pos, Integer> lines = new LinkedHashMap<>();
    private final boolean hasSettings;
    private int treasureLine;
    private int moundLine;
    private int mounds;

    /** Without an area, all is checked that can be, and nothing is placed. Without the map's own settings, ids cannot be judged. */
    FeatureReader(MapDraft draft, @Nullable Area area, boolean hasSettings) {
        this.hasSettings = hasSettings;
        this.draft = draft;
        this.area = area;
    }

    /** The line of each feature, in the order of the file. */
    Map<Pos, Integer> lines() {
        return lines;
    }

    void readStart(TypedValue field) {
        Pos start = Placed.POSITION.read(field);
        if (start != null && area != null) {
            draft.start(start);
        }
    }

    void readFeatures(TypedValue field) {
        List<TypedValue> items =
                field.isBare() ? null : field.items("a list, with \"- \" before each feature", "a feature");
        if (items != null && items.size() > Limits.FEATURES.max()) {
            field.error(YamlTree.TOO_MANY_FEATURES);
            return;
        }
        for (int i = 0; items != null && i < items.size() && !field.report().isFull(); i++) {
            read(items.get(i));
        }
    }

    private void read(TypedValue item) {
        Node node = item.node();
        if (node == null || !(node.resolved() instanceof Node.Mapping)) {
            item.wrongKind("a group of keys, such as {type: chest, at: [2, 0]}");
            return;
        }
        TypedMapping keys = TypedMapping.of(item, MapKeys.ANY_FEATURE);
        FeatureKind kind = MapKeys.TYPE.read(keys.get("type"));
        String owner = kind == null ? "a feature" : "a " + kind.id();
        keys.allowOnly(kind == null ? MapKeys.ANY_FEATURE : MapKeys.BY_KIND.getOrDefault(kind, List.of()), owner);
        require(item, keys, "type", "type: chest");
        require(item, keys, "at", "at: [2, 0]");
        Pos at = Placed.POSITION.read(keys.get("at"), owner);
        Feature feature = kind == null ? null : feature(kind.fields(), item, keys);
        FeatureArt art = FeatureArt.FIELDS.read(FeatureArt.FIELDS.defaults(), item, keys);
        if (feature instanceof Feature.Chest) {
            feature = ChestIds.resolved(feature, draft.settings(), (key, complaint) -> {
                if (hasSettings) {
                    keys.get(key).error(complaint);
                }
            });
        }
        int line = item.report().lineOf(node);
        boolean fits = fitsTheGoal(feature, item, line);
        Integer earlier = at == null ? null : lines.putIfAbsent(at, line);
        if (earlier != null) {
            item.error("the tile " + at + " already has the feature on line " + earlier + "; move one of them");
        } else if (fits && at != null && feature != null && art != null && area != null) {
            draft.place(new Placed(at, feature, art));
        }
    }

    /** A map has one treasure, or some mounds. Of many mounds that break one rule, only the first is reported. */
    private boolean fitsTheGoal(@Nullable Feature feature, TypedValue item, int line) {
        String either = "a map has a treasure or mounds, not both, and there is a ";
        if (feature instanceof Feature.Treasure) {
            if (treasureLine > 0) {
                item.error("a map has one treasure, and there is one on line " + treasureLine + "; remove one of them");
            } else if (mounds > 0) {
                item.error(either + "mound on line " + moundLine + "; remove the treasure, or make it a mound");
            }
            treasureLine = line;
        } else if (feature instanceof Feature.Mound) {
            moundLine = line;
            if (++mounds == 1 && treasureLine > 0) {
                item.error(either + "treasure on line " + treasureLine + "; remove it, or make it a mound");
            } else if (mounds == Limits.MOUNDS.max() + 1) {
                item.error("a map has at most " + Limits.MOUNDS.max() + " mounds; remove this one and any after it");
            }
            return Limits.MOUNDS.contains(mounds);
        }
        return true;
    }

    private static void require(TypedValue item, TypedMapping keys, String key, String example) {
        if (!keys.get(key).isGiven() && !keys.hasStrangers()) {
            item.error("this feature has no \"" + key + "\"; add one, such as " + example);
        }
    }

    private static <F extends Feature> @Nullable F feature(Fields<F> fields, TypedValue item, TypedMapping keys) {
        return fields.read(fields.defaults(), item, keys);
    }
}
