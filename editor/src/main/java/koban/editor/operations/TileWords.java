package koban.editor.operations;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import koban.format.text.Numbers;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Roster;
import koban.map.TileMap;

/** Tiles and features in the designer's words. */
public final class TileWords {
    private TileWords() {}

    /** "2 chests, 1 ruin". */
    public static String tally(List<Placed> features) {
        Map<String, Integer> counts = new TreeMap<>();
        features.forEach(placed -> counts.merge(placed.feature().type(), 1, Integer::sum));
        List<String> parts = new ArrayList<>();
        counts.forEach(
                (type, number) -> parts.add(type.equals("treasure") ? "the treasure" : Numbers.counted(number, type)));
        return String.join(", ", parts);
    }

    /** "forest, cost 5; bonus, +10 energy". */
    public static String tile(TileMap map, Pos at) {
        int cost = map.cost(at);
        boolean own = map.ownCost(at.x(), at.y()) != TileMap.TERRAIN_COST;
        Feature feature = map.feature(at);
        return map.terrain(at.x(), at.y()).name()
                + (cost == TileMap.BLOCKED ? ", blocked" : (own ? ", own cost " : ", cost ") + cost)
                + (at.equals(map.start()) ? "; the start" : "")
                + (feature == null ? "" : "; " + feature.summary())
                + Roster.GUARDIANS.namedBy(feature).stream()
                        .map(id -> ", guarded by "
                                + Roster.GUARDIANS.get(map.settings(), id).name())
                        .collect(Collectors.joining());
    }
}
