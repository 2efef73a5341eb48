package koban.format.tiled;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import koban.format.UnreadableMapException;
import koban.format.text.InputFiles;
import koban.format.text.Words;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/** What the tilesets of a map or a template say about each tile number. */
final class Tilesets {
    /**
     * One tile.
     *
     * @param alignment where an object that shows this tile has its position
     */
    record Facts(String label, String type, Map<String, String> properties, String alignment, Element where) {}

    private record Tileset(String name, Path file, Element root, Map<Integer, Element> tiles) {}

    private final Element owner;
    private final TreeMap<Integer, Tileset> byFirstGid = new TreeMap<>();

    Tilesets(Element owner, Path file, TiledFiles files) throws UnreadableMapException {
        this.owner = owner;
        for (Element link : owner.all("tileset")) {
            String source = link.get("source", "");
            TiledFiles.Linked here = new TiledFiles.Linked(file, link);
            TiledFiles.Linked found = source.isEmpty()
                    ? here
                    : files.open(file, link, source, "tileset").orElse(here);
            Map<Integer, Element> tiles = new HashMap<>();
            for (Element tile : found.root().all("tile")) {
                Element earlier = tiles.put(tile.whole("id", -1), tile);
                if (earlier != null) {
                    tile.inherit(earlier);
                }
            }
            String name = Words.shortened(found.root().get("name", InputFiles.stem(source)));
            byFirstGid.put(link.whole("firstgid", 1), new Tileset(name, found.path(), found.root(), tiles));
        }
    }

    Facts facts(int gid) {
        Map.Entry<Integer, Tileset> entry = byFirstGid.floorEntry(gid);
        if (entry == null) {
            return new Facts("tile " + gid, "", Map.of(), "", owner);
        }
        Tileset tileset = entry.getValue();
        int id = gid - entry.getKey();
        Element tile = tileset.tiles().get(id);
        return new Facts(
                (tileset.name().isEmpty() ? "tile" : tileset.name()) + " " + id,
                tile == null ? "" : tile.type(),
                tile == null ? Map.of() : tile.properties(),
                tileset.root().get("objectalignment", ""),
                tile == null ? tileset.root() : tile);
    }

    /** Null where the tileset names no image for the tile. */
    TiledMap.@Nullable Picture picture(int gid) throws UnreadableMapException {
        Map.Entry<Integer, Tileset> entry = byFirstGid.floorEntry(gid);
        if (entry == null) {
            return null;
        }
        Tileset tileset = entry.getValue();
        int id = gid - entry.getKey();
        Element tile = tileset.tiles().get(id);
        Path own = tile == null ? null : imageOf(tile, tileset.file());
        if (own != null) {
            return new TiledMap.Picture(own, null);
        }
        Element root = tileset.root();
        Path sheet = imageOf(root, tileset.file());
        int width = root.whole("tilewidth", 0);
        int height = root.whole("tileheight", 0);
        int columns = root.whole("columns", 0);
        if (sheet == null || width < 1 || height < 1 || columns < 1) {
            return null;
        }
        int margin = root.whole("margin", 0);
        int spacing = root.whole("spacing", 0);
        return new TiledMap.Picture(
                sheet,
                new Area(
                        margin + id % columns * (width + spacing),
                        margin + id / columns * (height + spacing),
                        width,
                        height));
    }

    private static @Nullable Path imageOf(Element element, Path file) {
        Element image = element.child("image");
        return TiledFiles.beside(file, image == null ? element.get("image", "") : image.get("source", ""));
    }
}
