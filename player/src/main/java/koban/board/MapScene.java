package koban.board;

import java.util.List;
import koban.map.Area;
import koban.map.Feature;
import koban.map.Pos;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** A map that nobody has walked yet. */
final class MapScene extends Scene {
    private final TileMap map;
    private final boolean spoilers;

    MapScene(TileMap map, boolean spoilers) {
        this.map = map;
        this.spoilers = spoilers;
    }

    @Override
    public Area area() {
        return map.area();
    }

    @Override
    Pos start() {
        return map.start();
    }

    @Override
    Terrain terrain(int x, int y) {
        return map.terrain(x, y);
    }

    @Override
    int cost(int x, int y) {
        return map.cost(x, y);
    }

    @Override
    @Nullable
    Feature feature(int x, int y) {
        Feature feature = map.feature(x, y);
        return feature == null || (feature.hidden() && !spoilers) ? null : feature;
    }

    @Override
    List<Area> changesSince(Scene earlier, Area part) {
        return List.of(part);
    }
}
