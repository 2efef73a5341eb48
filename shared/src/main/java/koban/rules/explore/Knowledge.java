package koban.rules.explore;

import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.map.TileMap;

/**
 * The tiles that one avatar has learnt about.
 *
 * @param seen unused on a map without {@code sight}, where every tile is in view
 * @param sensed tiles whose hidden bonus or penalty an artifact has shown
 */
public record Knowledge(TileSet visited, TileSet seen, TileSet sensed) {
    public static Knowledge atStart(TileMap map, int senseRadius) {
        TileSet none = TileSet.empty(map.width() * map.height());
        Integer sight = map.settings().sight();
        TileSet seen = sight == null ? none : none.with(around(map, map.start(), 0, sight));
        return new Knowledge(none.with(tile(map, map.start())), seen, none).sensing(map, map.start(), senseRadius);
    }

    public static int tile(TileMap map, Pos at) {
        return at.y() * map.width() + at.x();
    }

    /** After a step onto a tile for the first time. */
    public Knowledge visiting(TileMap map, Pos at) {
        Integer sight = map.settings().sight();
        // All but the rim of what this tile shows was in sight from the tile before.
        TileSet nowSeen = sight == null ? seen : seen.with(around(map, at, sight, sight));
        return new Knowledge(visited.with(tile(map, at)), nowSeen, sensed);
    }

    public Knowledge sensing(TileMap map, Pos at, int radius) {
        return radius == 0 ? this : new Knowledge(visited, seen, sensed.with(around(map, at, 0, radius)));
    }

    /** The tiles of the map from {@code nearest} to {@code farthest} steps away. */
    private static int[] around(TileMap map, Pos centre, int nearest, int farthest) {
        IntStream.Builder tiles = IntStream.builder();
        for (int y = Math.max(0, centre.y() - farthest); y <= Math.min(map.height() - 1, centre.y() + farthest); y++) {
            int dy = Math.abs(y - centre.y());
            for (int dx = Math.max(0, nearest - dy); dx <= Math.min(map.width(), farthest - dy); dx++) {
                if (centre.x() - dx >= 0) {
                    tiles.add(y * map.width() + centre.x() - dx);
                }
                if (centre.x() + dx < map.width()) {
                    tiles.add(y * map.width() + centre.x() + dx);
                }
            }
        }
        return tiles.build().toArray();
    }
}
