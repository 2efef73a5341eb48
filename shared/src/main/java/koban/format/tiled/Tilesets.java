package koban.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import koban.format.UnreadableMapException;
import koban.format.text.InputFiles;
import koban.format.text.Words;
import koban.format.tiled.TiledTile.CellSize;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/** What the tilesets of a map or a template say about each tile number. */
final class Tilesets {
    private record Tileset(
            String name,
            Path file,
            Element root,
            Map<Integer, Element> tiles,
            TilePicture.@Nullable Image sheet,
            TiledTile.Fit fit) {}

    private final Project project;
    private final CellSize cell;
    private final TreeMap<Integer, Tileset> byFirstGid = new TreeMap<>();
    private final Map<Integer, TiledTile> known = new HashMap<>();

    Tilesets(Element owner, Path file, TiledFiles files, Project project, CellSize cell) throws UnreadableMapException {
        this.project = project;
        this.cell = cell;
        // For the numbers that come before every tileset.
        byFirstGid.put(0, new Tileset("", file, owner, Map.of(), null, fitOf(owner)));
        for (Element link : owner.all("tileset")) {
            String source = link.get("source", "");
            TiledFiles.Linked here = new TiledFiles.Linked(file, link);
            TiledFiles.Linked found = source.isEmpty()
                    ? here
                    : files.open(file, link, source, "tileset").orElse(here);
            Element root = found.root();
            Map<Integer, Element> tiles = new HashMap<>();
            for (Element tile : root.all("tile")) {
                Element earlier = tiles.put(tile.whole("id", -1), tile);
                if (earlier != null) {
                    tile.inherit(earlier);
                }
            }
            project.propertiesOf(root, "a tileset").noteUnread();
            String name = Words.shortened(root.get("name", InputFiles.stem(source)));
            byFirstGid.put(
                    link.whole("firstgid", 1),
                    new Tileset(
                            name, found.path(), root, tiles, TilePicture.Image.of(root, found.path()), fitOf(root)));
        }
    }

    private static TiledTile.Fit fitOf(Element tileset) throws UnreadableMapException {
        Element offset = tileset.child("tileoffset");
        return new TiledTile.Fit(
                offset == null ? 0 : offset.number("x", 0),
                offset == null ? 0 : offset.number("y", 0),
                tileset.get("tilerendersize", "").equals("grid"),
                tileset.get("fillmode", "").equals("preserve-aspect-fit"),
                tileset.get("objectalignment", ""));
    }

    /** The number is without its flips. */
    TiledTile tile(int gid) throws UnreadableMapException {
        TiledTile tile = known.get(gid);
        if (tile == null) {
            Map.Entry<Integer, Tileset> entry = byFirstGid.floorEntry(gid);
            tile = read(entry.getValue(), gid - entry.getKey());
            known.put(gid, tile);
        }
        return tile;
    }

    private TiledTile read(Tileset tileset, int id) throws UnreadableMapException {
        Element root = tileset.root();
        Element own = tileset.tiles().get(id);
        Element tile = own == null ? root.bare() : own;
        List<Figure> shapes = new ArrayList<>();
        for (Element group : tile.all("objectgroup")) {
            for (Element object : group.all("object")) {
                shapes.add(Figure.of(object));
            }
        }
        Element animation = tile.child("animation");
        Element frame = (animation == null ? tile : animation).child("frame");
        return new TiledTile(
                tileset.name(),
                (tileset.name().isEmpty() ? "tile" : tileset.name()) + " " + id,
                tile.type(),
                project.properties(tile, Map.of()),
                tile,
                side(tile, root, "width", cell.width()),
                side(tile, root, "height", cell.height()),
                shapes,
                picture(tileset, frame == null ? id : frame.whole("tileid", id)),
                tileset.fit());
    }

    /** That of the tile's part of its image, or else of its image, of its tileset's tiles, or of a cell. */
    private static int side(Element tile, Element tileset, String side, int ofCell) throws UnreadableMapException {
        Element image = tile.child("image");
        int shared = tileset.whole("tile" + side, ofCell);
        int whole = image == null ? tile.whole("image" + side, shared) : image.whole(side, shared);
        return Math.max(1, TilePicture.pixels(tile, side, whole));
    }

    private static @Nullable TilePicture picture(Tileset tileset, int id) throws UnreadableMapException {
        Element tile = tileset.tiles().get(id);
        TilePicture.Image own = tile == null ? null : TilePicture.Image.of(tile, tileset.file());
        if (tile != null && own != null) {
            return new TilePicture(own, area(tile, "x", "y", "width", "height"), 0, -1);
        }
        Element root = tileset.root();
        return tileset.sheet() == null
                ? null
                : new TilePicture(
                        tileset.sheet(),
                        area(root, "margin", "margin", "tilewidth", "tileheight"),
                        TilePicture.pixels(root, "spacing", 0),
                        id);
    }

    private static Area area(Element owner, String x, String y, String width, String height)
            throws UnreadableMapException {
        return new Area(
                TilePicture.pixels(owner, x, 0),
                TilePicture.pixels(owner, y, 0),
                TilePicture.pixels(owner, width, 0),
                TilePicture.pixels(owner, height, 0));
    }
}
