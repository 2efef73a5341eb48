package koban.board;

import java.util.List;
import koban.map.Area;
import koban.map.Feature;
import koban.map.Pos;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** What there is to draw. A scene is immutable and costs nothing to make, so make one for every frame. */
public abstract class Scene {
    Scene() {}

    /** The designer's view: everything, with a mark on what the player will not see. */
    public static Scene withSpoilers(TileMap map) {
        return new MapScene(map, true);
    }

    /** All the ground, and only the features that are in plain view. */
    public static Scene withoutSpoilers(TileMap map) {
        return new MapScene(map, false);
    }

    public abstract Area area();

    abstract Pos start();

    /** Null under fog. */
    abstract @Nullable Terrain terrain(int x, int y);

    abstract int cost(int x, int y);

    abstract @Nullable Feature feature(int x, int y);

    /** Areas that cover every tile of a part of the map that looks different from an earlier scene's. */
    abstract List<Area> changesSince(Scene earlier, Area part);
}
