package koban.board;

import java.awt.Rectangle;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import koban.board.art.Hues;
import koban.board.art.PixelBuffer;
import koban.board.art.TileMarks;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Terrain;

/** Paints part of a scene whose tiles are too small for art: a speck of pattern for each, and a dot for a feature. */
final class Sketcher {
    /** How far a dot may reach past its tile, in pixels. */
    static final int REACH = 6;

    private final PixelBuffer canvas;
    private final Scene scene;
    private final Lattice lattice;
    private final Set<Layer> layers;
    private final int side;
    private final int[] fog;

    @SuppressWarnings("IdentityHashMapUsage")
    private final Map<Terrain, int[]> specks = new IdentityHashMap<>();

    Sketcher(PixelBuffer canvas, Scene scene, Lattice lattice, Set<Layer> layers) {
        this.canvas = canvas;
        this.scene = scene;
        this.lattice = lattice;
        this.layers = layers;
        this.side = lattice.tile() >= 4 && lattice.tile() % 1 == 0 ? (int) lattice.tile() : 1;
        this.fog = Specks.plain(Hues.PARCHMENT, side);
    }

    void paint() {
        BackdropPainter backdrop = new BackdropPainter(canvas, scene, lattice, layers);
        if (!backdrop.hidesAll()) {
            ground();
        }
        backdrop.paint();
        if (layers.contains(Layer.FEATURES)) {
            dots();
        }
    }

    private void ground() {
        Rectangle clip = canvas.clip();
        int[] columns = new int[clip.width];
        int[] offsets = new int[clip.width];
        for (int i = 0; i < clip.width; i++) {
            columns[i] = Math.min(lattice.column(clip.x + i), scene.area().width() - 1);
            offsets[i] = (clip.x + i - lattice.x()) % side;
        }
        int[][] line = new int[clip.width][];
        int lastRow = -1;
        for (int y = clip.y; y < clip.y + clip.height; y++) {
            int row = Math.min(lattice.row(y), scene.area().height() - 1);
            if (row != lastRow) {
                choose(line, columns, row);
                lastRow = row;
            }
            lay(line, offsets, (y - lattice.y()) % side * side, y * canvas.stride() + clip.x);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void choose(int[][] line, int[] columns, int row) {
        boolean heat = layers.contains(Layer.HEAT);
        Terrain last = null;
        int[] speck = fog;
        for (int i = 0; i < line.length; i++) {
            int column = columns[i];
            if (i > 0 && column == columns[i - 1]) {
                line[i] = line[i - 1];
                continue;
            }
            Terrain terrain = scene.terrain(column, row);
            if (terrain != last) {
                speck = terrain == null
                        ? fog
                        : specks.computeIfAbsent(
                                terrain, key -> Specks.of(key, scene.pictures().of(key, 0), side));
                last = terrain;
            }
            if (scene.isVisited(column, row)) {
                line[i] = Specks.plain(TileMarks.hue(scene.warmth(column, row)), side);
            } else {
                line[i] = heat
                        ? Specks.plain(PixelBuffer.washed(speck[0], Heat.of(scene.cost(column, row))), side)
                        : speck;
            }
        }
    }

    private void lay(int[][] line, int[] offsets, int speckRow, int first) {
        int[] pixels = canvas.pixels();
        for (int i = 0; i < line.length; i++) {
            pixels[first + i] = line[i][speckRow + offsets[i]];
        }
    }

    private void dots() {
        Rectangle clip = canvas.clip();
        Area near = lattice.tiles(clip.x - REACH, clip.y - REACH, clip.width + 2 * REACH, clip.height + 2 * REACH);
        int usual = Math.max(2, (int) lattice.tile() - 1);
        int prominent = Math.max(7, usual);
        Pos treasure = null;
        for (Placed placed : scene.featuresIn(near)) {
            Pos at = placed.at();
            Feature feature = scene.feature(at.x(), at.y());
            if (feature instanceof Feature.Treasure) {
                treasure = at;
            } else if (feature != null) {
                dot(at, usual, feature.kind().hue());
            }
        }
        dot(scene.start(), prominent, Hues.RED);
        if (treasure != null) {
            dot(treasure, prominent, Hues.GOLD);
        }
    }

    private void dot(Pos at, int size, int hue) {
        int left = lattice.x() + (int) Math.floor((at.x() + 0.5) * lattice.tile() - size / 2.0);
        int top = lattice.y() + (int) Math.floor((at.y() + 0.5) * lattice.tile() - size / 2.0);
        int rim = size > 2 ? 1 : 0;
        canvas.fill(left, top, size, size, Hues.INK);
        canvas.fill(left + rim, top + rim, size - 2 * rim, size - 2 * rim, hue);
    }
}
