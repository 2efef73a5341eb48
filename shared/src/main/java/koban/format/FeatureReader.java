package koban.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.fields.Range;
import koban.format.yaml.Node;
import koban.format.yaml.YamlTree;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Limits;
import koban.map.MapDraft;
import org.jspecify.annotations.Nullable;

/** Reads {@code features} and {@code start} into a draft. */
final class FeatureReader {
    private static final Range COORDINATE = new Range(0, Limits.SIDE.max() - 1);

    private final MapDraft draft;
    private final @Nullable Area area;
    private final Map<Pos, Integer> lines = new LinkedHashMap<>();
    private int treasureLine;

    /** Without an area, all is checked that can be, and nothing is placed. */
    FeatureReader(MapDraft draft, @Nullable Area area) {
        this.draft = draft;
        this.area = area;
    }

    /** The line of each feature, in the order of the file. */
    Map<Pos, Integer> lines() {
        return lines;
    }

    void readStart(TypedValue field) {
        Pos start = position(field, "start");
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
        String type = keys.get("type").word(MapKeys.TYPES);
        String owner = type == null ? "a feature" : "a " + type;
        keys.allowOnly(
                type == null ? MapKeys.ANY_FEATURE : MapKeys.FEATURE_BY_TYPE.getOrDefault(type, List.of()), owner);
        require(item, keys, "type", "type: chest");
        require(item, keys, "at", "at: [2, 0]");
        Pos at = position(keys.get("at"), owner);
        Feature feature = type == null ? null : feature(type, keys);
        int line = item.report().lineOf(node);
        if (feature instanceof Feature.Treasure) {
            if (treasureLine > 0) {
                item.error("a map has one treasure, and there is one on line " + treasureLine + "; remove one of them");
            }
            treasureLine = line;
        }
        Integer earlier = at == null ? null : lines.putIfAbsent(at, line);
        if (earlier != null) {
            item.error("the tile " + at + " already has the feature on line " + earlier + "; move one of them");
        } else if (at != null && feature != null && area != null) {
            draft.place(at, feature);
        }
    }

    private static void require(TypedValue item, TypedMapping keys, String key, String example) {
        if (!keys.get(key).isGiven() && !keys.hasStrangers()) {
            item.error("this feature has no \"" + key + "\"; add one, such as " + example);
        }
    }

    private static Feature feature(String type, TypedMapping keys) {
        return switch (type) {
            case "treasure" -> new Feature.Treasure();
            case "bonus" ->
                new Feature.Bonus(
                        keys.get("energy").whole(Limits.AMOUNT, 0),
                        keys.get("ryo").whole(Limits.AMOUNT, 0),
                        keys.get("hidden").flag(true));
            case "penalty" ->
                new Feature.Penalty(
                        keys.get("energy").loss(Limits.AMOUNT),
                        keys.get("ryo").loss(Limits.AMOUNT),
                        keys.get("toStart").flag(false),
                        keys.get("hidden").flag(true));
            case "chest" -> new Feature.Chest("locked".equals(keys.get("kind").word(MapKeys.CHEST_KINDS)));
            case "ruin" -> new Feature.Ruin();
            case "landmark" ->
                new Feature.Landmark(
                        keys.get("name").text(""), keys.get("material").text(""));
            case "sign" -> new Feature.Sign(keys.get("text").text(""));
            default -> throw new IllegalArgumentException(type);
        };
    }

    private @Nullable Pos position(TypedValue field, String owner) {
        int[] xy =
                field.wholes(2, area == null ? COORDINATE : new Range(-Integer.MAX_VALUE, Integer.MAX_VALUE), "[x, y]");
        Pos at = xy == null ? null : new Pos(xy[0], xy[1]);
        if (at != null && area != null && !area.contains(at)) {
            field.error(owner + " at " + at + " is off the map; x runs from 0 to " + (area.width() - 1)
                    + " and y from 0 to " + (area.height() - 1));
            return null;
        }
        return at;
    }
}
