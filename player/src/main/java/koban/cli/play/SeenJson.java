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
        // What a player may know is chosen here, field by field, so that a new field cannot leak.
        return switch (feature.kind()) {
            case TREASURE, MOUND, CHEST, RUIN -> json;
            case KEY -> json.put("color", ((Feature.Key) feature).color());
            case GATE -> json.put("color", ((Feature.Gate) feature).color());
            case PORTAL -> json.put("to", ((Feature.Portal) feature).to());
            case BONUS -> {
                Feature.Bonus bonus = (Feature.Bonus) feature;
                yield json.put("energy", bonus.energy()).put("ryo", bonus.ryo());
            }
            case PENALTY -> {
                Feature.Penalty penalty = (Feature.Penalty) feature;
                yield json.put("energy", penalty.energy())
                        .put("ryo", penalty.ryo())
                        .put("toStart", penalty.toStart());
            }
            case LANDMARK -> {
                Feature.Landmark landmark = (Feature.Landmark) feature;
                yield json.put("name", landmark.name()).put("material", landmark.material());
            }
            case SIGN -> {
                String text = ((Feature.Sign) feature).text();
                yield text.isEmpty() ? json : json.put("text", text);
            }
        };
    }
}
