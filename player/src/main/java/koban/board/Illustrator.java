package koban.board;

import java.awt.Rectangle;
import java.util.Set;
import koban.board.art.Art;
import koban.board.art.Marks;
import koban.board.art.Sprite;
import koban.board.art.Tiles;
import koban.map.Area;
import koban.map.Feature;
import koban.map.Look;
import koban.map.Pos;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** Paints part of a scene in full art, one layer after another.  */
final class Illustrator {
    static final int SMALLEST_TILE = 10;

    private static final int SMALLEST_TILE_WITH_COSTS = 22;
    private static final int GRID_LINE = 0x3038271d;

    private final Canvas canvas;
    private final Scene scene;
    private final Lattice lattice;
    private final Set<Layer> layers;
    private final int size;

    private interface TileJob {
        void paint(int x, int y);
    }

    Illustrator(Canvas canvas, Scene scene, Lattice lattice, Set<Layer> layers) {
        this.canvas = canvas;
        this.scene = scene;
        this.lattice = lattice;
        this.layers = layers;
        this.size = (int) lattice.tile();
    }

    void paint() {
        Rectangle clip = canvas.clip;
        Area corners = lattice.tiles(clip.x + size / 2, clip.y + size / 2, clip.width, clip.height);
        Area touched = touching(0);
        each(corners, this::floor);
        each(touching(size / 4 + 1), this::scenery);
        each(touched, this::trail);
        each(corners, this::fog);
        Grain.apply(canvas, lattice);
        each(touched, this::washes);
        if (layers.contains(Layer.FEATURES)) {
            each(touched, this::feature);
        }
        each(touched, this::notes);
    }

    private Area touching(int reach) {
        Rectangle clip = canvas.clip;
        return lattice.tiles(clip.x - reach, clip.y - reach, clip.width + 2 * reach, clip.height + 2 * reach)
                .intersection(scene.area());
    }

    private static void each(Area tiles, TileJob job) {
        for (int y = tiles.y(); y < tiles.bottom(); y++) {
            for (int x = tiles.x(); x < tiles.right(); x++) {
                job.paint(x, y);
            }
        }
    }

    /** Floors are laid around each tile's top left corner. */
    private void floor(int x, int y) {
        Terrain a = bed(x - 1, y - 1);
        Terrain b = bed(x, y - 1);
        Terrain c = bed(x, y);
        Terrain d = bed(x - 1, y);
        pressAtCorner(
                Tiles.floor(under(a, b, d, c), under(b, a, c, d), under(c, d, b, a), under(d, c, a, b), Grain.at(x, y)),
                x,
                y);
    }

    /** The terrain whose floor a tile has: a bridge's is the water that it crosses. */
    private @Nullable Terrain bed(int x, int y) {
        Terrain own = nearest(x, y);
        if (isBridge(own, x, y, 0, 1)) {
            return nearest(x, y - 1);
        }
        return isBridge(own, x, y, 1, 0) ? nearest(x - 1, y) : own;
    }

    /** A path is a bridge where it has water on two opposite sides. */
    private boolean isBridge(@Nullable Terrain own, int x, int y, int dx, int dy) {
        return has(own, Look.PATH)
                && has(nearest(x - dx, y - dy), Look.WATER)
                && has(nearest(x + dx, y + dy), Look.WATER);
    }

    private static boolean has(@Nullable Terrain terrain, Look look) {
        return terrain != null && terrain.look() == look;
    }

    /** A neighbour's floor runs on under a wall and under fog, so no shore hints at what the fog hides. */
    private static Terrain under(
            @Nullable Terrain own, @Nullable Terrain beside, @Nullable Terrain above, @Nullable Terrain across) {
        if (own != null && own.look() != Look.WALL) {
            return own;
        }
        if (beside != null && beside.look() != Look.WALL) {
            return beside;
        }
        if (above != null && above.look() != Look.WALL) {
            return above;
        }
        return across != null && across.look() != Look.WALL ? across : Terrain.PATH;
    }

    private void trail(int x, int y) {
        if (scene.isVisited(x, y)) {
            press(Marks.trodden(scene.warmth(x, y)), x, y);
        }
    }

    private void scenery(int x, int y) {
        Terrain terrain = scene.terrain(x, y);
        if (terrain == null) {
            return;
        }
        int variant = Grain.at(y, x);
        if (terrain.look() == Look.WALL) {
            int joins = wall(x, y - 1, Tiles.NORTH)
                    | wall(x + 1, y, Tiles.EAST)
                    | wall(x, y + 1, Tiles.SOUTH)
                    | wall(x - 1, y, Tiles.WEST)
                    | wall(x + 1, y + 1, Tiles.SOUTH_EAST)
                    | wall(x - 1, y + 1, Tiles.SOUTH_WEST);
            press(Tiles.wall(terrain, joins, variant), x, y);
        } else if (isBridge(terrain, x, y, 0, 1) || isBridge(terrain, x, y, 1, 0)) {
            if (!layers.contains(Layer.FEATURES) || !Tiles.isBridge(scene.feature(x, y))) {
                press(Tiles.bridge(isBridge(terrain, x, y, 0, 1)), x, y);
            }
        } else {
            boolean taken = layers.contains(Layer.FEATURES) && (scene.feature(x, y) != null || isStart(x, y));
            press(Tiles.scenery(terrain, variant, taken), x, y);
        }
    }

    private int wall(int x, int y, int side) {
        return scene.area().contains(x, y) && has(scene.terrain(x, y), Look.WALL) ? side : 0;
    }

    private void fog(int x, int y) {
        int corners = (nearest(x - 1, y - 1) == null ? 1 : 0)
                | (nearest(x, y - 1) == null ? 2 : 0)
                | (nearest(x, y) == null ? 4 : 0)
                | (nearest(x - 1, y) == null ? 8 : 0);
        if (corners != 0) {
            pressAtCorner(Tiles.fog(corners, Grain.at(x, y)), x, y);
        }
    }

    private void washes(int x, int y) {
        int left = lattice.left(x);
        int top = lattice.top(y);
        if (layers.contains(Layer.HEAT)) {
            canvas.wash(left, top, size, size, Heat.of(scene.cost(x, y)));
        }
        if (layers.contains(Layer.GRID)) {
            canvas.wash(left, top, size, 1, GRID_LINE);
            canvas.wash(left, top + 1, 1, size - 1, GRID_LINE);
        }
        Area region = scene.region();
        if (region != null && region.contains(x, y)) {
            press(Marks.REGION, x, y);
        }
    }

    private void feature(int x, int y) {
        if (isStart(x, y)) {
            press(Art.START, x, y);
        }
        Feature feature = scene.feature(x, y);
        if (feature != null) {
            scene.sprites(feature, x, y).forEach(sprite -> press(sprite, x, y));
        }
    }

    private void notes(int x, int y) {
        if (scene.isVisited(x, y)) {
            press(Marks.hint(scene.warmth(x, y)), x, y);
        }
        Terrain terrain = layers.contains(Layer.COSTS) && size >= SMALLEST_TILE_WITH_COSTS ? scene.terrain(x, y) : null;
        if (terrain == null) {
            return;
        }
        int cost = scene.cost(x, y);
        if (cost > 0 || terrain.look() != Look.WALL) {
            press(Tiles.cost(cost, terrain, size), x, y);
        }
    }

    /** The terrain of a tile, or past the map's edge of the nearest one. */
    private @Nullable Terrain nearest(int x, int y) {
        Area map = scene.area();
        return scene.terrain(Math.max(0, Math.min(map.width() - 1, x)), Math.max(0, Math.min(map.height() - 1, y)));
    }

    private boolean isStart(int x, int y) {
        Pos start = scene.start();
        return start.x() == x && start.y() == y;
    }

    private void press(Sprite sprite, int x, int y) {
        canvas.press(sprite, lattice.left(x), lattice.top(y), size);
    }

    private void pressAtCorner(Sprite sprite, int x, int y) {
        canvas.press(sprite, lattice.left(x) - size / 2, lattice.top(y) - size / 2, size);
    }
}
