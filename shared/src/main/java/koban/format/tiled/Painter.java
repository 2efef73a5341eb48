package koban.format.tiled;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.format.text.Words;
import koban.format.tiled.LayerData.Patch;
import koban.format.tiled.TileMeanings.Meaning;
import koban.geometry.Area;
import koban.map.MapDraft;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Paints the layers of a Tiled map as the ground of a Koban map, from the bottom up, once. */
final class Painter {
    private static final Meaning WALL = Meaning.NONE.on(Terrain.WALL);
    /** The cells around its own that a large tile's collision shapes can reach. */
    private static final Area REACH = new Area(-32, -32, 65, 65);

    private final TiledMap tiled;
    private final Area area;
    private final Notes notes;
    private final MapDraft draft;
    private final Map<Integer, Terrain> byGid = new HashMap<>();
    private final Map<Integer, List<Area>> spills = new HashMap<>();
    private final BitSet walls = new BitSet();
    /** The walls of whole layers and of objects, which no terrain above them replaces. */
    private final BitSet firm = new BitSet();
    /** The walls that only an opening or the designer's choice replaces. */
    private final BitSet marked = new BitSet();

    Painter(TiledMap tiled, Map<TiledMap.Tile, Terrain> byTile, Notes notes) {
        this.tiled = tiled;
        this.area = tiled.area;
        this.notes = notes;
        this.draft = tiled.features.map().draft();
        byTile.forEach((tile, terrain) -> byGid.put(tile.gid(), terrain));
    }

    TileMap paint(Map<TiledLayer, Terrain> byLayer) {
        for (TiledLayer layer : tiled.layers()) {
            Terrain chosen = byLayer.get(layer);
            layer.patches.forEach(patch -> paint(patch, layer, chosen));
            layer.things.stream()
                    .filter(thing -> !tiled.features.claims(thing))
                    .forEach(thing -> paint(thing, layer, chosen));
        }
        if (walls.isEmpty()) {
            tiled.layers().stream()
                    .filter(layer -> layer.soundsLikeWalls() && !byLayer.containsKey(layer))
                    .forEach(
                            layer -> notes.add(
                                    layer.where,
                                    "nothing marks the layer \"" + layer.name()
                                            + "\" as walls, so it can be walked on; to block it, import it as wall or name it after --wall-layer"));
        }
        return draft.snapshot();
    }

    private void paint(Patch patch, TiledLayer layer, @Nullable Terrain chosen) {
        Area part = patch.area().intersection(area);
        boolean walling = chosen != null && chosen.blocked();
        int lastGid = 0;
        Meaning meaning = Meaning.NONE;
        for (int y = part.y(); y < part.bottom(); y++) {
            for (int x = part.x(); x < part.right(); x++) {
                int gid = patch.gid(x, y);
                if (gid == 0) {
                    continue;
                }
                if (gid != lastGid) {
                    meaning = meaningOf(
                            tiled.meanings.of(gid), layer, walling ? chosen : byGid.getOrDefault(gid, chosen));
                    lastGid = gid;
                }
                paintCell(x - area.x(), y - area.y(), meaning, walling);
                if (meaning.spills()) {
                    for (Area run : spills.computeIfAbsent(patch.flippedGid(x, y), this::spillOf)) {
                        fill(run.moved(x, y), WALL);
                    }
                }
            }
        }
    }

    private static Meaning meaningOf(Meaning own, TiledLayer layer, @Nullable Terrain chosen) {
        Meaning meaning = layer.traits.blocking() == Blocking.OPENING ? own.opening() : own;
        return chosen == null ? meaning : meaning.on(chosen);
    }

    private List<Area> spillOf(int flippedGid) {
        TiledTile tile = tiled.tile(flippedGid);
        Affine place = tile.fit()
                .inCell(tile.width(), tile.height(), flippedGid, tiled.cell)
                .then(tiled.cell.toTiles());
        List<Area> runs = new ArrayList<>();
        tile.shapes().forEach(shape -> shape.then(place).rows(REACH, runs::add));
        return runs;
    }

    private void paintCell(int x, int y, Meaning meaning, boolean firmly) {
        int cell = y * area.width() + x;
        Terrain terrain =
                meaning.terrain() == null && meaning.opens() && walls.get(cell) ? Terrain.PATH : meaning.terrain();
        boolean holds = (firm.get(cell) && !firmly) || (marked.get(cell) && !meaning.insists());
        if (holds && !meaning.opens()) {
            return;
        }
        if (terrain != null) {
            draft.terrain(x, y, terrain);
            walls.set(cell, terrain.blocked());
            firm.set(cell, firmly);
            marked.set(cell, terrain.blocked() && meaning.insists());
        }
        if (meaning.terrain() != null || meaning.cost() != TileMap.TERRAIN_COST) {
            draft.cost(x, y, meaning.cost());
        }
    }

    private void paint(TiledObject thing, TiledLayer layer, @Nullable Terrain chosen) {
        Element where = thing.where();
        Properties properties = new Properties(thing.properties(), "an object", where, notes);
        Blocking blocking = Blocking.of(properties, thing.type());
        Meaning meaning = switch (blocking) {
            case WALL -> chosen != null && chosen.blocked() ? WALL.on(chosen) : WALL;
            case OPENING -> Meaning.NONE.opening();
            case HARMLESS -> meaningOf(Meaning.NONE, layer, chosen != null && chosen.blocked() ? null : chosen);
            case UNSAID -> meaningOf(Meaning.NONE, layer, chosen);
        };
        TiledObject.Shown shown = thing.shown();
        if (!meaning.equals(Meaning.NONE)) {
            properties.noteUnread();
            List<Area> runs = new ArrayList<>();
            thing.figure().rowsEvenIfThin(area, runs::add);
            runs.forEach(run -> fill(run, meaning));
            if (runs.isEmpty()) {
                notes.add(where, thing.leftOutOf(layer) + whyItCoversNothing(thing.figure()));
            }
        } else if (shown != null) {
            properties.noteUnread();
            shown.shapes(tiled.cell).forEach(shape -> shape.rows(area, run -> fill(run, WALL)));
            if (!thing.type().isEmpty()) {
                notes.aside(
                        where,
                        "the class " + Words.quoted(thing.type()) + " is no feature's, so its object is only art");
            }
        } else {
            notes.aside(
                    where,
                    thing.leftOutOf(layer)
                            + (thing.type().isEmpty()
                                    ? "it is neither a feature nor a wall"
                                    : "its class is no feature's"));
        }
    }

    private String whyItCoversNothing(Figure figure) {
        if (!figure.hasInside()) {
            return "a line or a text covers no tiles; draw a polygon or a rectangle";
        }
        return area.contains(figure.middle()) ? "it holds the middle of no tile" : "it lies off the map";
    }

    /** The cells are the Tiled map's own. */
    private void fill(Area cells, Meaning meaning) {
        Area part = cells.intersection(area).moved(-area.x(), -area.y());
        boolean firmly = meaning.terrain() != null && meaning.terrain().blocked();
        for (int y = part.y(); y < part.bottom(); y++) {
            for (int x = part.x(); x < part.right(); x++) {
                paintCell(x, y, meaning, firmly);
            }
        }
    }
}
