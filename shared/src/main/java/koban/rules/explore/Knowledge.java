package koban.rules.explore;

import java.util.Objects;
import java.util.stream.IntStream;
import koban.geometry.Pos;
import koban.map.TileMap;

/**
 * What one avatar has learnt about the map.
 *
 * @param unsearched visited tiles that were only landed on, from a portal, so that their features have not acted
 * @param seen unused on a map without {@code sight}, where every tile is in view
 * @param sensed tiles whose hidden bonus or penalty an artifact has shown
 */
public record Knowledge(TileSet visited, TileSet unsearched, TileSet seen, TileSet sensed, Suspects suspects) {
    public static Knowledge atStart(TileMap map, Pos treasure) {
        TileSet none = TileSet.empty(map.width() * map.height());
        return new Knowledge(none, none, none, none, Suspects.allOf(map)).learning(map, map.start(), treasure, 0, none);
    }

    public static int tile(TileMap map, Pos at) {
        return at.y() * map.width() + at.x();
    }

    public boolean hasSearched(int tile) {
        return visited.contains(tile) && !unsearched.contains(tile);
    }

    /** After a step onto a tile. */
    public Knowledge entering(TileMap map, Pos at, Pos treasure) {
        int tile = tile(map, at);
        // All but the rim of what this tile shows was in sight from the tile before.
        int rim = Objects.requireNonNullElse(map.settings().sight(), 0);
        return hasSearched(tile) ? this : learning(map, at, treasure, rim, unsearched.without(tile));
    }

    /** After a portal has put the avatar on a tile. */
    public Knowledge landing(TileMap map, Pos at, Pos treasure) {
        int tile = tile(map, at);
        return visited.contains(tile) ? this : learning(map, at, treasure, 0, unsearched.with(tile));
    }

    /** After a step, all but the rim was within reach of the tile before. */
    public Knowledge sensing(TileMap map, Pos at, int radius, boolean afterStep) {
        return radius == 0
                ? this
                : new Knowledge(
                        visited,
                        unsearched,
                        seen,
                        sensed.with(around(map, at, afterStep ? radius : 0, radius)),
                        suspects);
    }

    public Knowledge crossingOut(int mound) {
        return new Knowledge(visited, unsearched, seen, sensed, suspects.crossingOut(mound));
    }

    private Knowledge learning(TileMap map, Pos at, Pos treasure, int nearestUnseen, TileSet nowUnsearched) {
        Integer sight = map.settings().sight();
        TileSet nowSeen = sight == null ? seen : seen.with(around(map, at, nearestUnseen, sight));
        return new Knowledge(
                visited.with(tile(map, at)), nowUnsearched, nowSeen, sensed, suspects.feeling(map, at, treasure));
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
