package koban.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import koban.format.Imported;
import koban.format.UnreadableMapException;
import koban.format.text.InputFiles;
import koban.format.text.Words;
import koban.format.tiled.TiledTile.CellSize;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Limits;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/** An orthogonal Tiled map, read once and then turned into a Koban map by any choice of terrains. Safe on any thread. */
public final class TiledMap {
    /**
     * A tile that the map's layers use.
     *
     * @param uses on how many cells
     * @param terrain what the file makes of it; null where it says nothing
     */
    public record Tile(
            int gid,
            String label,
            int uses,
            @Nullable TilePicture picture,
            @Nullable Terrain terrain) {}

    static final String OWN_TILESET = "Koban";

    /** In the Tiled map's own cells, which may be negative. */
    final Area area;

    final CellSize cell;
    final TileMeanings meanings;
    final FeaturePlacer features;

    private final Path file;
    private final Element root;
    private final Notes notes;
    private final List<TiledLayer> layers;
    private final List<Tile> tiles = new ArrayList<>();
    private final Map<Integer, TiledTile> used = new TreeMap<>();

    private TiledMap(Path file, Element root, Notes notes) throws UnreadableMapException {
        this.file = file;
        this.root = root;
        this.notes = notes;
        cell = new CellSize(
                Math.max(1, TilePicture.pixels(root, "tilewidth", 1)),
                Math.max(1, TilePicture.pixels(root, "tileheight", 1)));
        TiledFiles files = new TiledFiles(notes);
        Project project = new Project(file, root, files, notes);
        Tilesets tilesets = new Tilesets(root, file, files, project, cell);
        TiledObjectReader objects = new TiledObjectReader(file, files, tilesets, project, cell);
        layers = new LayerReader(file, root, project, objects, cell, notes).read();
        area = root.is("infinite")
                ? Survey.filledArea(layers, root)
                : new Area(0, 0, root.whole("width", 0), root.whole("height", 0));
        Map<Integer, Integer> uses = Survey.countUses(layers, root);
        for (int gid : uses.keySet()) {
            used.put(gid, tilesets.tile(gid));
        }
        TileMap blank =
                MapProperties.read(project.propertiesOf(root, "the map"), InputFiles.stem(file.toString()), area);
        meanings = new TileMeanings(blank, used, cell, notes);
        uses.forEach((gid, cells) -> tiles.add(new Tile(
                gid,
                tile(gid).label(),
                cells,
                tile(gid).picture(),
                meanings.of(gid).terrain())));
        features = new FeaturePlacer(meanings, area, layers, notes);
        if (blank.settings().backdrop() != null && hasForeignArt()) {
            notes.aside(root, "the layers were not drawn, since the map's property backdrop names a picture");
        }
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
        if (!root.name.equals("map") || orientation.isEmpty()) {
            boolean tileset = root.name.equals("tileset");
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

    public Path file() {
        return file;
    }

    /** Those of tiles and of objects, from the bottom one up. */
    public List<TiledLayer> layers() {
        return layers.stream()
                .filter(layer -> !layer.where.name.equals("imagelayer"))
                .toList();
    }

    /** By number. */
    public List<Tile> tiles() {
        return List.copyOf(tiles);
    }

    /** The number of the uppermost tile that shows on a tile of the imported map; 0 for none. */
    public int gidOn(Pos at) {
        int x = area.x() + at.x();
        int y = area.y() + at.y();
        return layers.stream()
                .filter(layer -> layer.isArt() && area.contains(x, y))
                .flatMap(layer -> layer.patches.stream())
                .filter(patch -> patch.area().contains(x, y))
                .mapToInt(patch -> patch.gid(x, y))
                .reduce(0, (beneath, above) -> above == 0 ? beneath : above);
    }

    /** One that a layer uses. */
    TiledTile tile(int flippedGid) {
        return Objects.requireNonNull(used.get(flippedGid & Gids.WITHOUT_FLIPS));
    }

    /** The terrains to choose from: the built-in ones, and those that the file defines. */
    public List<Terrain> terrains() {
        return meanings.blank().palette().all();
    }

    /** What layers become unless the designer says otherwise: walls, where the file says so. */
    public Map<TiledLayer, Terrain> usualLayerTerrains() {
        Map<TiledLayer, Terrain> usual = new HashMap<>();
        layers().stream().filter(TiledLayer::isWall).forEach(layer -> usual.put(layer, Terrain.WALL));
        return usual;
    }

    /**
     * Paints the layers from the bottom up. A tile's chosen terrain goes before its layer's, and both before the tile's
     * properties; but a layer that is given a blocked terrain is blocked wherever it has a tile.
     */
    public Imported toMap(Map<TiledLayer, Terrain> byLayer, Map<Tile, Terrain> byTile) {
        Notes all = notes.copy();
        TileMap painted = new Painter(this, byTile, all).paint(byLayer);
        TileMap map = features.withStart(painted, isExported(root), root, all);
        return all.on(map.in(MapFolder.around(file)));
    }

    /**
     * What there is to draw: neither what is hidden, nor collision marks, nor what became a feature. There is nothing on a
     * map that has a backdrop, or only the board's own art.
     */
    public Scenery scenery() {
        boolean wanted = meanings.blank().settings().backdrop() == null && hasForeignArt();
        List<TiledLayer> art = layers.stream()
                .filter(layer -> wanted && layer.isArt())
                .filter(layer -> !(isExported(root) && layer.isNamed("Costs")))
                .toList();
        return new Scenery(this, art, root.get("renderorder", "right-down"));
    }

    /** Whether Koban wrote it, whatever was done to it since. */
    static boolean isExported(Element map) {
        return map.all("tileset").stream()
                .anyMatch(tileset -> tileset.get("name", "").equals(OWN_TILESET));
    }

    private boolean hasForeignArt() {
        Stream<TiledTile> ofObjects = layers.stream()
                .flatMap(layer -> layer.things.stream())
                .map(TiledObject::shown)
                .filter(Objects::nonNull)
                .map(TiledObject.Shown::tile);
        return layers.stream().anyMatch(layer -> layer.image != null)
                || Stream.concat(used.values().stream(), ofObjects)
                        .anyMatch(tile -> !tile.tileset().equals(OWN_TILESET));
    }

    static void requireSize(Element where, String what, long width, long height) throws UnreadableMapException {
        if (!Limits.SIDE.contains(width) || !Limits.SIDE.contains(height)) {
            throw where.fault(what + " is " + width + " by " + height
                    + ", but the limit is from 1 to 2048 tiles a side; resize it in Tiled");
        }
    }
}
