package koban.editor.tools;

import java.util.function.Function;
import koban.editor.document.EditState;
import koban.editor.document.Region;
import koban.editor.operations.Block;
import koban.editor.operations.Paint;
import koban.editor.operations.Selections;
import koban.editor.operations.Terrains;
import koban.fields.Range;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.TileMap;

/** The gestures that select, place and move. */
record ArrangeGestures(EditState base) {
    /** A click chooses the tile, and a drag selects. */
    Gesture rectangle(Pos from, Modifiers pressed) {
        return new Gesture("Select", (tile, keys) -> {
            boolean click = tile.equals(from) && pressed.equals(Modifiers.NONE);
            return selecting(click ? Region.EMPTY : Region.of(Area.spanning(from, tile)), pressed)
                    .choosing(from);
        });
    }

    Gesture wand(Modifiers pressed) {
        TileMap map = base.map();
        return byTerrain(pressed, seed -> {
            int terrain = map.terrainIndex(seed.x(), seed.y());
            return Shapes.flood(map.area(), seed, (x, y) -> map.terrainIndex(x, y) == terrain);
        });
    }

    Gesture sameTerrain(Modifiers pressed) {
        return byTerrain(
                pressed, seed -> Terrains.tilesOf(base.map(), base.map().terrain(seed.x(), seed.y())));
    }

    private Gesture byTerrain(Modifiers pressed, Function<Pos, Region> around) {
        return new Gesture(
                "Select",
                (tile, keys) -> selecting(onMap(tile) ? around.apply(tile) : Region.EMPTY, pressed)
                        .choosing(tile));
    }

    private EditState selecting(Region tiles, Modifiers keys) {
        if (keys.control()) {
            return base.selecting(base.selection().minus(tiles));
        }
        return base.selecting(keys.shift() ? base.selection().plus(tiles) : tiles);
    }

    Gesture moveSelection(Pos from) {
        Selections.Lifted lifted = new Selections.Lifted(base);
        return new Gesture(
                "Move selection",
                (tile, keys) -> tile.equals(from)
                        ? base.choosing(from)
                        : lifted.moved(tile.x() - from.x(), tile.y() - from.y()));
    }

    /** Drags a feature. One that it is dropped on takes its old tile, so that nothing is lost. */
    Gesture moveFeature(Pos from, Feature feature) {
        return new Gesture("Move " + feature.type(), (tile, keys) -> {
            Pos to = nearestOnMap(tile);
            Placed displaced = base.map().placed(to);
            TileMap moved = base.map().edit(draft -> {
                draft.clear(from).place(new Placed(to, feature, base.map().art(from.x(), from.y())));
                if (displaced != null) {
                    draft.place(displaced.on(from));
                }
            });
            return new EditState(moved, Region.EMPTY, to);
        });
    }

    /** Carries one feature, or the start, until the release. */
    Gesture place(Paint paint) {
        return new Gesture(
                "Place " + paint.name(),
                (tile, keys) -> onMap(tile)
                        ? new EditState(Selections.filled(base.map(), Region.of(tile), paint), Region.EMPTY, tile)
                        : base);
    }

    /** Carries a block by its middle, and selects it where it lands. */
    Gesture paste(Block block) {
        TileMap map = block.lendTo(base.map());
        return new Gesture("Paste", (tile, keys) -> {
            Pos corner =
                    tile.plus(-(block.tiles().width() - 1) / 2, -(block.tiles().height() - 1) / 2);
            Region covered = block.shape().moved(corner.x(), corner.y()).within(map.area());
            return covered.isEmpty() ? base : new EditState(block.layOn(map, corner), covered, null);
        });
    }

    private boolean onMap(Pos tile) {
        return base.map().area().contains(tile);
    }

    private Pos nearestOnMap(Pos tile) {
        return new Pos(
                new Range(0, base.map().width() - 1).clamp(tile.x()),
                new Range(0, base.map().height() - 1).clamp(tile.y()));
    }
}
