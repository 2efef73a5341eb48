package koban.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import koban.format.Imported;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.format.text.InputFiles;
import koban.format.text.Words;
import koban.geometry.Area;
import koban.map.Limits;
import koban.map.Terrain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** An orthogonal Tiled map, read once and then turned into a Koban map by any choice of terrains. Safe on any thread. */
public final class TiledMap {
    /** A tile that the map's layers use, and on how many cells. */
    public record Tile(
            int gid, String label, int uses, @Nullable Picture picture) {}

    /** Where a tile's picture should be; without a part, it is the whole image. */
    public record Picture(Path image, @Nullable Area part) {}

    private final Notes notes;
    private final List<TiledLayer> layers = new ArrayList<>();
    private final List<Tile> tiles = new ArrayList<>();
    private final LayerData data = new LayerData();
    private final Element root;
    private final Tilesets tilesets;
    private final TiledObjectReader things;
    private final Area area;
    private final TileMeanings meanings;

    private TiledMap(Path file, Element root, Notes notes) throws UnreadableMapException {
        this.root = root;
        this.notes = notes;
        TiledFiles files = new TiledFiles(notes);
        tilesets = new Tilesets(root, file, files);
        things = new TiledObjectReader(root, file, files, tilesets);
        readLayers(root, List.of(), 0, 0);
        area = root.is("infinite")
                ? Survey.filledArea(layers, root)
                : new Area(0, 0, root.whole("width", 0), root.whole("height", 0));
        Map<Integer, Tilesets.Facts> used = new TreeMap<>();
        for (Map.Entry<Integer, Integer> use : Survey.countUses(layers, root).entrySet()) {
            Tilesets.Facts facts = tilesets.facts(use.getKey());
            used.put(use.getKey(), facts);
            tiles.add(new Tile(use.getKey(), facts.label(), use.getValue(), tilesets.picture(use.getKey())));
        }
        TileMap blank = MapProperties.read(root, InputFiles.stem(file.toString()), area, notes);
        meanings = new TileMeanings(blank, used, notes);
    }

    /** Reads TMX or JSON, whatever the file is called. */
    public static TiledMap read(Path file) throws UnreadableMapException {
        try {
            Notes notes = new Notes();
            return new TiledMap(file, requireMap(new TiledFiles(notes).read(file)), notes);
        } catch (OutOfMemoryError e) {
            throw new UnreadableMapException(file, e);
        }
    }

    private static Element requireMap(Element root) throws UnreadableMapException {
        String orientation = root.get("orientation", "");
        if (!root.name.equals("map") || !root.get("type", "map").equals("map") || orientation.isEmpty()) {
            boolean tileset = root.name.equals("tileset") || root.type().equals("tileset");
            throw root.fault(tileset ? "this is a tileset; choose a map that uses it" : "this is not a Tiled map");
        }
        if (!orientation.equals("orthogonal")) {
            String kind = orientation.equals("staggered") ? "staggered isometric" : Words.shortened(orientation);
            throw root.fault("this map is " + kind + ", and Koban can only import orthogonal maps of square tiles");
        }
        if (!root.is("infinite")) {
            requireSize(root, "this map", root.whole("width", 0), root.whole("height", 0));
        }
        return root;
    }

    /** From the bottom one up. */
    public List<TiledLayer> layers() {
        return List.copyOf(layers);
    }

    /** By number. */
    public List<Tile> tiles() {
        return List.copyOf(tiles);
    }

    /** The terrains to choose from: the built-in ones, and those that the file defines. */
    public List<Terrain> terrains() {
        return meanings.blank().palette().all();
    }

    /** What layers become unless the designer says otherwise: walls, where their names speak of collision. */
    public Map<TiledLayer, Terrain> usualLayerTerrains() {
        Map<TiledLayer, Terrain> usual = new HashMap<>();
        layers.stream().filter(TiledLayer::isCollision).forEach(layer -> usual.put(layer, Terrain.WALL));
        return usual;
    }

    /**
     * Paints the layers from the bottom up. A tile's chosen terrain goes before its layer's, and both before the tile's
     * properties; but a layer that is given a blocked terrain covers everything.
     */
    public Imported toMap(Map<TiledLayer, Terrain> byLayer, Map<Tile, Terrain> byTile) {
        Painter painter = new Painter(meanings, area, root, byTile);
        TileMap map = painter.paint(layers, byLayer);
        List<Problem> all = notes.list();
        all.addAll(painter.notes());
        return new Imported(map, all);
    }

    static void requireSize(Element where, String what, long width, long height) throws UnreadableMapException {
        if (!Limits.SIDE.contains(width) || !Limits.SIDE.contains(height)) {
            throw where.fault(what + " is " + width + " by " + height
                    + ", but the limit is from 1 to 2048 tiles a side; resize it in Tiled");
        }
    }

    private void readLayers(Element group, List<String> groups, double groupX, double groupY)
            throws UnreadableMapException {
        for (Element layer : group.children) {
            List<String> names = new ArrayList<>(groups);
            names.add(layer.get("name", ""));
            String name = Words.quoted(layer.get("name", ""));
            double offsetX = groupX + layer.number("offsetx", 0);
            double offsetY = groupY + layer.number("offsety", 0);
            switch (layer.name) {
                case "group" -> readLayers(layer, names, offsetX, offsetY);
                case "imagelayer" -> notes.add(layer, "the image layer " + name + " was left out");
                case "layer" -> {
                    layers.add(new TiledLayer(names, data.read(layer, root), List.of()));
                    if (things.isShift(offsetX, offsetY)) {
                        notes.add(layer, "the offset of the layer " + name + " was left out");
                    }
                }
                case "objectgroup" -> {
                    List<TiledObject> objects = new ArrayList<>();
                    for (Element object : layer.all("object")) {
                        objects.add(things.read(object, offsetX, offsetY));
                    }
                    layers.add(new TiledLayer(names, List.of(), objects));
                }
                default -> {}
            }
        }
    }
}
