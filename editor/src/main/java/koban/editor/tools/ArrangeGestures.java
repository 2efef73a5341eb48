package koban.editor.tools;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import koban.editor.document.EditState;
import koban.editor.document.Region;
import koban.editor.operations.Block;
import koban.editor.operations.Paint;
import koban.editor.operations.Selections;
import koban.editor.operations.Terrains;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureArt;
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

    /** Drags a feature. One that it is dropped on takes its old tile, so that nothing is lost. A pair of portals stays a pair. */
    Gesture moveFeature(Pos from, Feature feature) {
        return new Gesture("Move " + feature.type(), (tile, keys) -> {
            Pos to = base.map().area().nearestTo(tile);
            Placed displaced = base.map().placed(to);
            TileMap moved = base.map().edit(draft -> {
                draft.clear(from).place(new Placed(to, feature, base.map().art(from.x(), from.y())));
                if (displaced != null) {
                    draft.place(displaced.on(from));
                }
                if (feature instanceof Feature.Portal portal
                        && !portal.to().equals(to)
                        && !portal.to().equals(from)
                        && new Feature.Portal(from).equals(base.map().feature(portal.to()))) {
                    Pos twin = portal.to();
                    draft.place(
                            new Placed(twin, new Feature.Portal(to), base.map().art(twin.x(), twin.y())));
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
                        ? new EditState(
                                Selections.filled(roomFor(paint, tile), Region.of(tile), paint), Region.EMPTY, tile)
                        : base);
    }

    /** A gate that is set into a wall makes a doorway. */
    private TileMap roomFor(Paint paint, Pos tile) {
        boolean isGate = paint instanceof Paint.Place place && place.feature() instanceof Feature.Gate;
        return isGate && base.map().cost(tile) == TileMap.BLOCKED
                ? Selections.filled(base.map(), Region.of(tile), Paint.CLEAR)
                : base.map();
    }

    /**
     * Leads the portal on a tile to wherever the gesture ends, and with Shift sets one there that leads back. If the tile
     * has none, it gets one with this picture.
     */
    Gesture aimPortal(Pos at, FeatureArt art) {
        boolean isNew = !(base.map().feature(at) instanceof Feature.Portal);
        FeatureArt kept = isNew ? art : base.map().art(at.x(), at.y());
        return new Gesture(isNew ? "Place portal" : "Lead portal elsewhere", (tile, keys) -> {
            Pos to = base.map().area().nearestTo(tile);
            TileMap aimed = withPortal(base.map(), at, to, kept);
            return new EditState(keys.shift() ? withPortal(aimed, to, at, kept) : aimed, Region.EMPTY, at);
        });
    }

    private static TileMap withPortal(TileMap map, Pos at, Pos to, FeatureArt art) {
        return Selections.filled(map, Region.of(at), new Paint.Place(new Feature.Portal(to), art));
    }

    /** Drags the ring where a portal leads, if the tile has one. A click only chooses the tile. */
    Optional<Gesture> moveLanding(Pos ring) {
        Feature leadsHere = new Feature.Portal(ring);
        return base.map().features().stream()
                .filter(placed -> placed.feature().equals(leadsHere))
                .max(Comparator.comparing(placed -> placed.at().equals(base.chosen())))
                .map(placed -> aimPortal(placed.at(), placed.art()))
                .map(aim -> new Gesture(
                        aim.name(),
                        (tile, keys) -> tile.equals(ring)
                                ? base.choosing(ring)
                                : aim.proposer().at(tile, keys)));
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
}
