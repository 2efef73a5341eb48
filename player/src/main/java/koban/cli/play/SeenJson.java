package koban.cli.play;

import java.util.List;
import java.util.Objects;
import koban.cli.JsonObject;
import koban.fields.Field;
import koban.fields.Fields;
import koban.fields.TextType;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.rules.PlayerView;

/** The {@code seen} field of {@code run --json}: the tiles and features that came into view with a line. */
final class SeenJson {
    private SeenJson() {}

    static JsonObject of(Answer answer) {
        PlayerView view = answer.view();
        // Made one at a time as they are written: the first line of a large map has millions.
        Iterable<JsonObject> tileObjects =
                () -> answer.newTiles().map(at -> tile(view, at)).iterator();
        List<JsonObject> features =
                answer.newFeatures().stream().map(SeenJson::feature).toList();
        return new JsonObject().put("tiles", tileObjects).put("features", features);
    }

    private static JsonObject tile(PlayerView view, Pos at) {
        Terrain terrain = Objects.requireNonNull(view.terrain(at.x(), at.y()));
        int cost = view.groundCost(at.x(), at.y());
        return new JsonObject()
                .put("at", at)
                .put("terrain", terrain.name())
                .put("look", terrain.look())
                .put("cost", cost == TileMap.BLOCKED ? null : cost);
    }

    private static JsonObject feature(Placed placed) {
        Feature feature = placed.feature();
        JsonObject json = new JsonObject().put("type", feature.type()).put("at", placed.at());
        putSeen(feature.kind().fields(), feature, json);
        return json;
    }

    private static <F> void putSeen(Fields<F> fields, Feature feature, JsonObject json) {
        for (Field<F, ?> field : fields.inFile()) {
            Object value = field.of(fields.cast(feature));
            boolean unread = field.type() == TextType.PROSE && "".equals(value);
            if (field.isSeen() && !unread) {
                json.put(field.key(), value);
            }
        }
    }
}
