package koban.cli.play;

import java.util.List;
import java.util.Objects;
import koban.cli.JsonObject;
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
        return feature.accept(new Details(json));
    }

    private record Details(JsonObject json) implements Feature.Visitor<JsonObject> {
        @Override
        public JsonObject treasure(Feature.Treasure treasure) {
            return json;
        }

        @Override
        public JsonObject mound(Feature.Mound mound) {
            return json;
        }

        @Override
        public JsonObject key(Feature.Key key) {
            return json.put("color", key.color());
        }

        @Override
        public JsonObject gate(Feature.Gate gate) {
            return json.put("color", gate.color());
        }

        @Override
        public JsonObject portal(Feature.Portal portal) {
            return json.put("to", portal.to());
        }

        @Override
        public JsonObject bonus(Feature.Bonus bonus) {
            return json.put("energy", bonus.energy()).put("ryo", bonus.ryo());
        }

        @Override
        public JsonObject penalty(Feature.Penalty penalty) {
            return json.put("energy", penalty.energy())
                    .put("ryo", penalty.ryo())
                    .put("toStart", penalty.toStart());
        }

        @Override
        public JsonObject chest(Feature.Chest chest) {
            return json;
        }

        @Override
        public JsonObject ruin(Feature.Ruin ruin) {
            return json;
        }

        @Override
        public JsonObject landmark(Feature.Landmark landmark) {
            return json.put("name", landmark.name()).put("material", landmark.material());
        }

        @Override
        public JsonObject sign(Feature.Sign sign) {
            return sign.text().isEmpty() ? json : json.put("text", sign.text());
        }
    }
}
