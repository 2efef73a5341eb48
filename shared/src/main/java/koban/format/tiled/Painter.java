package koban.format.tiled;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import koban.format.ChestIds;
import koban.format.Problem;
import koban.format.text.Words;
import koban.format.tiled.LayerData.Patch;
import koban.format.tiled.TileMeanings.Meaning;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.Limits;
import koban.map.MapDraft;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** Paints the layers of a Tiled map onto a Koban map, once. */
final class Painter {
    private final TileMeanings meanings;
    /** In the Tiled map's own cells, which may be negative. */
    private final Area area;

    private final Element root;
    private final Map<Integer, Terrain> byGid = new HashMap<>();
    private final Notes notes = new Notes();
    private final MapDraft draft;
    private final Set<Pos> taken = new HashSet<>();
    private boolean hasTreasure;
    private int mounds;
    private boolean hasStart;

    Painter(TileMeanings meanings, Area area, Element root, Map<TiledMap.Tile, Terrain> byTile) {
        this.meanings = meanings;
        this.area = area;
        this.root = root;
        this.draft = meanings.blank().draft();
        byTile.forEach((tile, terrain) -> byGid.put(tile.gid(), terrain));
    }

    TileMap paint(List<TiledLayer> layers, Map<TiledLayer, Terrain> byLayer) {
        for (boolean walls : new boolean[] {false, true}) {
            for (TiledLayer layer : layers) {
                Terrain chosen = byLayer.get(layer);
                if (walls == (chosen != null && chosen.blocked())) {
                    paint(layer, chosen);
                }
            }
        }
        return draft.snapshot();
    }

    List<Problem> notes() {
        return notes.list();
    }

    private void paint(TiledLayer layer, @Nullable Terrain chosen) {
        TileMap beneath = draft.snapshot();
        for (Patch patch : layer.patches) {
            Area part = patch.area().intersection(area);
            int lastGid = 0;
            Meaning meaning = Meaning.NONE;
            for (int y = part.y(); y < part.bottom(); y++) {
                for (int x = part.x(); x < part.right(); x++) {
                    int gid = patch.gid(x, y);
                    meaning = gid == lastGid || gid == 0 ? meaning : meaningOf(gid, chosen);
                    if (gid != 0) {
                        lastGid = gid;
                        paintCell(x - area.x(), y - area.y(), meaning, beneath);
                    }
                }
            }
        }
        layer.things.stream()
                .filter(thing -> !thing.type().equals(Settings.BACKDROP.key()))
                .forEach(thing -> paint(thing, layer, chosen));
    }

    private Meaning meaningOf(int gid, @Nullable Terrain ofLayer) {
        Terrain chosen = ofLayer != null && ofLayer.blocked() ? ofLayer : byGid.getOrDefault(gid, ofLayer);
        return chosen == null ? meanings.of(gid) : meanings.of(gid).on(chosen);
    }

    private void paintCell(int x, int y, Meaning meaning, TileMap beneath) {
        if (meaning.terrain() != null) {
            draft.terrain(x, y, meaning.terrain());
        } else if (meaning.opens() && beneath.terrain(x, y).blocked()) {
            draft.terrain(x, y, Terrain.PATH);
        }
        if (meaning.terrain() != null || meaning.cost() != TileMap.TERRAIN_COST) {
            draft.cost(x, y, meaning.cost());
        }
        if (meaning.feature() != null) {
            place(new Pos(x, y), meaning.feature(), FeatureArt.BUILT_IN, root);
        } else if (meaning.start()) {
            placeStart(new Pos(x, y), root);
        }
    }

    private void paint(TiledObject thing, TiledLayer layer, @Nullable Terrain chosen) {
        Element where = thing.where();
        Properties properties = new Properties(thing.properties(), "an object", where, notes);
        Feature feature = FeatureProperties.read(
                thing.type(),
                where.get("name", ""),
                properties,
                meanings.blank().area());
        String object = "an object" + (thing.type().isEmpty() ? "" : " of class " + Words.quoted(thing.type()))
                + " in the layer \"" + layer.name() + "\" was left out: ";
        Area cells = cellsOf(thing);
        Pos at = new Pos(
                cell((thing.left() + thing.right()) / 2) - area.x(),
                cell((thing.top() + thing.bottom()) / 2) - area.y());
        if (feature != null || thing.type().equalsIgnoreCase(FeatureProperties.START)) {
            FeatureArt art = feature == null
                    ? FeatureArt.BUILT_IN
                    : FeatureProperties.readArt(properties, meanings.blank().area());
            properties.noteUnread();
            String lacking = properties.lacking();
            if (lacking != null) {
                notes.add(where, object + "it needs the property " + lacking);
            } else if (!meanings.blank().area().contains(at)) {
                notes.add(where, object + "it lies off the map");
            } else if (feature == null) {
                placeStart(at, where);
            } else {
                place(at, feature, art, where);
            }
        } else if (chosen == null) {
            notes.add(where, object + "its class is no feature's");
        } else if (!thing.rectangle()) {
            notes.add(where, object + "only upright rectangles become " + Words.shortened(chosen.name()));
        } else if (cells.isEmpty()) {
            notes.add(where, object + "it lies off the map");
        } else {
            fill(cells, chosen);
        }
    }

    private void fill(Area cells, Terrain terrain) {
        for (int y = cells.y(); y < cells.bottom(); y++) {
            for (int x = cells.x(); x < cells.right(); x++) {
                draft.terrain(x, y, terrain).cost(x, y, TileMap.TERRAIN_COST);
            }
        }
    }

    /** The cells whose middles it covers; where it is too thin for that, those that it runs through. */
    private Area cellsOf(TiledObject thing) {
        int left = Math.min(cell(thing.left() + 0.5), cell((thing.left() + thing.right()) / 2));
        int top = Math.min(cell(thing.top() + 0.5), cell((thing.top() + thing.bottom()) / 2));
        int width = Math.max(1, cell(thing.right() + 0.5) - left);
        int height = Math.max(1, cell(thing.bottom() + 0.5) - top);
        return new Area(left, top, width, height).intersection(area).moved(-area.x(), -area.y());
    }

    /** Kept well within what the sum of two whole numbers can hold. */
    private static int cell(double tiles) {
        return (int) Math.floor(Math.max(-1e9, Math.min(1e9, tiles)));
    }

    private void place(Pos at, Feature feature, FeatureArt art, Element where) {
        String lost = "a " + feature.type() + " was left out: ";
        if (feature instanceof Feature.Treasure && hasTreasure) {
            notes.add(where, lost + "a map has only one");
        } else if (feature instanceof Feature.Treasure ? mounds > 0 : feature instanceof Feature.Mound && hasTreasure) {
            notes.add(where, lost + "a map has a treasure or mounds, not both");
        } else if (feature instanceof Feature.Mound && mounds == Limits.MOUNDS.max()) {
            notes.add(where, lost + "the limit is " + Limits.MOUNDS.max() + " mounds");
        } else if (taken.size() == Limits.FEATURES.max()) {
            notes.add(where, lost + "the limit is 100,000 features");
        } else if (!taken.add(at)) {
            notes.add(where, lost + "the tile " + at + " already has a feature");
        } else {
            Feature known = ChestIds.resolved(
                    feature,
                    draft.settings(),
                    (key, complaint) -> notes.add(where, "part of a chest's " + key + " was left out: " + complaint));
            draft.place(new Placed(at, known, art));
            hasTreasure |= feature instanceof Feature.Treasure;
            mounds += feature instanceof Feature.Mound ? 1 : 0;
        }
    }

    private void placeStart(Pos at, Element where) {
        if (hasStart) {
            notes.add(where, "a start was left out: a map has only one");
        } else {
            draft.start(at);
            hasStart = true;
        }
    }
}
