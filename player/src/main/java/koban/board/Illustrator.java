package koban.board;

import java.awt.Rectangle;
import java.util.Objects;
import java.util.Set;
import koban.board.art.Art;
import koban.board.art.Floor;
import koban.board.art.PixelBuffer;
import koban.board.art.Sprite;
import koban.board.art.TileMarks;
import koban.board.art.Tiles;
import koban.board.pictures.OwnPicture;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Look;
import koban.map.Terrain;
import org.jspecify.annotations.Nullable;

/** Paints part of a scene in full art, one layer after another. */
final class Illustrator {
    static final int SMALLEST_TILE = 12;
    static final int SMALLEST_TILE_WITH_COSTS = 22;

    private static final int SHADE = 0x50241a30;
    private static final int GRID_LINE = 0x3038271d;

    private final PixelBuffer canvas;
    private final Scene scene;
    private final Lattice lattice;
    private final Set<Layer> layers;
    private final int size;
    private final boolean hasPictures;
    private final BackdropPainter backdrop;

    private interface TileJob {
        void paint(int x, int y);
    }

    Illustrator(PixelBuffer canvas, Scene scene, Lattice lattice, Set<Layer> layers) {
        this.canvas = canvas;
        this.scene = scene;
        this.lattice = lattice;
        this.layers = layers;
        this.size = (int) lattice.tile();
        this.hasPictures = !scene.pictures().decoded().isEmpty();
        this.backdrop = new BackdropPainter(canvas, scene, lattice, layers);
    }

    void paint() {
        Rectangle clip = canvas.clip();
        Area corners = lattice.tiles(clip.x + size / 2, clip.y + size / 2, clip.width, clip.height);
        Area touched = touching(0);
        // The grain would spoil a designer's pictures, so where there are any, only the floor gets it.
        if (!backdrop.hidesAll()) {
            each(corners, this::floor);
            if (hasPictures) {
                Grain.apply(canvas, lattice);
                each(touched, this::ownGround);
            }
            each(touching(size / 4 + 1), this::scenery);
        }
        backdrop.paint();
        each(touched, this::trail);
        each(corners, this::fog);
        if (!hasPictures) {
            Grain.apply(canvas, lattice);
        }
        each(touched, this::washes);
        if (layers.contains(Layer.FEATURES)) {
            each(touched, this::feature);
        }
        each(touched, this::shade);
        each(touched, this::notes);
    }

    private Area touching(int reach) {
        Rectangle clip = canvas.clip();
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
        Floor.lay(
                canvas,
                lattice.left(x) - size / 2,
                lattice.top(y) - size / 2,
                size,
                Grain.at(x, y),
                first(a, b, d, c),
                first(b, a, c, d),
                first(c, d, b, a),
                first(d, c, a, b));
    }

    /** None under an opaque picture, past whose edge the look's shore or verge would stick out. */
    private @Nullable Terrain bed(int x, int y) {
        OwnPicture picture = hasPictures ? pictureAt(Joins.nearestColumn(scene, x), Joins.nearestRow(scene, y)) : null;
        return picture != null && picture.isOpaque() ? null : Joins.bed(scene, x, y);
    }

    /** A neighbour's floor runs on under a wall and under fog. */
    private static Terrain first(
            @Nullable Terrain own, @Nullable Terrain beside, @Nullable Terrain above, @Nullable Terrain across) {
        if (own != null) {
            return own;
        }
        if (beside != null) {
            return beside;
        }
        return above != null ? above : Objects.requireNonNullElse(across, Terrain.PATH);
    }

    private void ownGround(int x, int y) {
        OwnPicture picture = pictureAt(x, y);
        if (picture != null) {
            press(Tiles.own(picture), x, y);
        }
    }

    private @Nullable OwnPicture pictureAt(int x, int y) {
        Terrain terrain = scene.terrain(x, y);
        return terrain == null ? null : scene.pictures().of(terrain, Grain.at(x, y));
    }

    private void trail(int x, int y) {
        if (scene.isVisited(x, y)) {
            press(TileMarks.trodden(scene.warmth(x, y)), x, y);
        }
    }

    private void scenery(int x, int y) {
        Terrain terrain = scene.terrain(x, y);
        if (terrain == null || pictureAt(x, y) != null) {
            return;
        }
        int variant = Grain.at(y, x);
        int sides = Joins.sides(scene, x, y);
        Feature feature = layers.contains(Layer.FEATURES) ? scene.feature(x, y) : null;
        if (terrain.look() == Look.WALL) {
            press(Tiles.wall(terrain, sides, variant), x, y);
        } else if (sides == 0) {
            press(Tiles.scenery(terrain, variant, feature != null || isStart(x, y)), x, y);
        } else if (!Tiles.isBridge(feature)) {
            press(Tiles.bridge((sides & Tiles.EAST) != 0), x, y);
        }
    }

    private void fog(int x, int y) {
        int corners = (Joins.nearest(scene, x - 1, y - 1) == null ? 1 : 0)
                | (Joins.nearest(scene, x, y - 1) == null ? 2 : 0)
                | (Joins.nearest(scene, x, y) == null ? 4 : 0)
                | (Joins.nearest(scene, x - 1, y) == null ? 8 : 0);
        if (corners != 0) {
            canvas.press(
                    Tiles.fog(corners, Grain.at(x, y)), lattice.left(x) - size / 2, lattice.top(y) - size / 2, size);
        }
    }

    private void washes(int x, int y) {
        int left = lattice.left(x);
        int top = lattice.top(y);
        if (backdrop.touches(x, y) && backdrop.marksBlocked() && scene.cost(x, y) <= 0 && scene.terrain(x, y) != null) {
            press(TileMarks.BARRED, x, y);
        }
        if (layers.contains(Layer.HEAT)) {
            canvas.wash(left, top, size, size, Heat.of(scene.cost(x, y)));
        }
        if (layers.contains(Layer.GRID)) {
            canvas.wash(left, top, size, 1, GRID_LINE);
            canvas.wash(left, top + 1, 1, size - 1, GRID_LINE);
        }
        Area region = scene.region();
        if (region != null && region.contains(x, y) && !scene.isShaded(x, y)) {
            press(TileMarks.REGION, x, y);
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

    /** Over the features, or one that fills its tile would stay lit. */
    private void shade(int x, int y) {
        if (scene.isShaded(x, y)) {
            int left = lattice.left(x);
            int top = lattice.top(y);
            canvas.wash(left, top, size, size, SHADE);
            for (int row = 0; row < size; row++) {
                canvas.wash(left + Math.min(size - 2, row), top + row, 2, 1, SHADE);
            }
        }
    }

    private void notes(int x, int y) {
        if (scene.isVisited(x, y)) {
            press(TileMarks.hint(scene.warmth(x, y)), x, y);
        }
        Terrain terrain = layers.contains(Layer.COSTS) && size >= SMALLEST_TILE_WITH_COSTS ? scene.terrain(x, y) : null;
        if (terrain == null) {
            return;
        }
        int cost = scene.cost(x, y);
        boolean onBackdrop = backdrop.touches(x, y);
        if (cost > 0 || terrain.look() != Look.WALL || onBackdrop) {
            boolean onPicture = onBackdrop || pictureAt(x, y) != null;
            press(onPicture ? Tiles.costOnPicture(cost, terrain, size) : Tiles.cost(cost, terrain, size), x, y);
        }
    }

    private boolean isStart(int x, int y) {
        Pos start = scene.start();
        return start.x() == x && start.y() == y;
    }

    private void press(Sprite sprite, int x, int y) {
        canvas.press(sprite, lattice.left(x), lattice.top(y), size);
    }
}
