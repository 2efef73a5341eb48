package koban.board;

import koban.board.art.Tiles;
import koban.map.Look;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** How a tile's art depends on its neighbours. Only what the scene shows counts, so no edge hints at what fog hides. */
final class Joins {
    private Joins() {}

    /** The terrain of a tile, or past the map's edge of the nearest one. */
    static @Nullable Terrain nearest(Scene scene, int x, int y) {
        return scene.terrain(nearestColumn(scene, x), nearestRow(scene, y));
    }

    static int nearestColumn(Scene scene, int x) {
        return Math.max(0, Math.min(scene.area().width() - 1, x));
    }

    static int nearestRow(Scene scene, int y) {
        return Math.max(0, Math.min(scene.area().height() - 1, y));
    }

    /** The terrain whose floor a tile has: the water under a bridge, and none for a wall or fog. */
    static @Nullable Terrain bed(Scene scene, int x, int y) {
        Terrain own = nearest(scene, x, y);
        if (!has(own, Look.PATH)) {
            return has(own, Look.WALL) ? null : own;
        }
        if (isBetweenWater(scene, x, y, 0, 1)) {
            return nearest(scene, x, y - 1);
        }
        return isBetweenWater(scene, x, y, 1, 0) ? nearest(scene, x - 1, y) : own;
    }

    /** The sides at which a wall meets walls, or that a path's bridge leads to; otherwise none. */
    static int sides(Scene scene, int x, int y) {
        Terrain own = scene.terrain(x, y);
        if (has(own, Look.WALL)) {
            return wallSides(scene, x, y);
        }
        if (!has(own, Look.PATH)) {
            return 0;
        }
        if (isBetweenWater(scene, x, y, 0, 1)) {
            return Tiles.EAST | Tiles.WEST;
        }
        return isBetweenWater(scene, x, y, 1, 0) ? Tiles.NORTH | Tiles.SOUTH : 0;
    }

    private static int wallSides(Scene scene, int x, int y) {
        int sides = wall(scene, x, y - 1, Tiles.NORTH)
                | wall(scene, x + 1, y, Tiles.EAST)
                | wall(scene, x, y + 1, Tiles.SOUTH)
                | wall(scene, x - 1, y, Tiles.WEST);
        return (sides & Tiles.SOUTH) == 0
                ? sides
                : sides | wall(scene, x + 1, y + 1, Tiles.SOUTH_EAST) | wall(scene, x - 1, y + 1, Tiles.SOUTH_WEST);
    }

    private static int wall(Scene scene, int x, int y, int side) {
        return scene.area().contains(x, y) && has(scene.terrain(x, y), Look.WALL) ? side : 0;
    }

    private static boolean isBetweenWater(Scene scene, int x, int y, int dx, int dy) {
        return has(nearest(scene, x - dx, y - dy), Look.WATER) && has(nearest(scene, x + dx, y + dy), Look.WATER);
    }

    private static boolean has(@Nullable Terrain terrain, Look look) {
        return terrain != null && terrain.look() == look;
    }
}
