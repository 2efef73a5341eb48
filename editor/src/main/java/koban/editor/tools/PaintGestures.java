package koban.editor.tools;

import java.util.SplittableRandom;
import java.util.function.Function;
import koban.editor.document.EditState;
import koban.editor.document.Region;
import koban.editor.document.Region.TileTest;
import koban.editor.operations.Paint;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.TileMap;

/** The gestures that put paint on many tiles. */
record PaintGestures(EditState base, Paint paint, ToolOptions options) {
    Gesture stroke(String verb, Pos from) {
        return named(verb, new Stroke(from, options.size(), (x, y) -> true));
    }

    /** Whether a tile is hit depends on the seed alone, so going over it twice in one stroke adds nothing. */
    Gesture scatter(Pos from, long seed) {
        TileTest hit = (x, y) -> new SplittableRandom(seed + new Pos(x, y).hashCode()).nextInt(100) < options.density();
        return named("Scatter", new Stroke(from, options.spread(), hit));
    }

    Gesture line(Pos from) {
        return named(
                "Line of",
                (tile, keys) -> new Stroke(from, options.size(), (x, y) -> true)
                        .at(keys.shift() ? straightened(from, tile) : tile, keys));
    }

    Gesture shape(String verb, Pos from, Function<Area, Region> solid) {
        return named(verb, (tile, keys) -> {
            Region shape = solid.apply(Area.spanning(from, keys.shift() ? squared(from, tile) : tile));
            return pen().draw(options.filled() ? shape : Shapes.outline(shape)).result();
        });
    }

    Gesture fill() {
        TileMap map = base.map();
        return named("Fill with", (tile, keys) -> {
            if (!map.area().contains(tile)) {
                return base;
            }
            TileTest alike = alike(tile);
            return pen().draw(keys.shift() ? Region.where(map.area(), alike) : Shapes.flood(map.area(), tile, alike))
                    .result();
        });
    }

    /** Own costs bound a fill of costs, but not one of terrain. */
    private TileTest alike(Pos seed) {
        TileMap map = base.map();
        Region selection = base.selection();
        int terrain = map.terrainIndex(seed.x(), seed.y());
        int cost = map.ownCost(seed.x(), seed.y());
        boolean byCost = paint instanceof Paint.Cost;
        return (x, y) -> map.terrainIndex(x, y) == terrain
                && (!byCost || map.ownCost(x, y) == cost)
                && (selection.isEmpty() || selection.contains(x, y));
    }

    private Gesture named(String verb, Gesture.Proposer proposer) {
        return new Gesture(verb + " " + paint.name(), proposer);
    }

    private StrokeDraft pen() {
        return new StrokeDraft(base, paint, options);
    }

    private static Pos straightened(Pos from, Pos to) {
        boolean level = Math.abs(to.x() - from.x()) >= Math.abs(to.y() - from.y());
        return level ? new Pos(to.x(), from.y()) : new Pos(from.x(), to.y());
    }

    private static Pos squared(Pos from, Pos to) {
        int side = Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
        return from.plus(to.x() < from.x() ? -side : side, to.y() < from.y() ? -side : side);
    }

    /** Drags the brush's tip through every tile between one report of the mouse and the next. */
    private final class Stroke implements Gesture.Proposer {
        private final StrokeDraft pen = pen();
        private final Region tip;
        private final TileTest hit;
        private Pos last;

        Stroke(Pos from, int size, TileTest hit) {
            this.tip = Shapes.tip(size);
            this.last = from;
            this.hit = hit;
        }

        @Override
        public EditState at(Pos tile, Modifiers keys) {
            for (Pos centre : Shapes.line(last, tile)) {
                tip.moved(centre.x(), centre.y()).forEach((x, y) -> {
                    if (hit.test(x, y)) {
                        pen.dot(x, y);
                    }
                });
            }
            last = tile;
            return pen.result();
        }
    }
}
