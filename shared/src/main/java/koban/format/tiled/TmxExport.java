package koban.format.tiled;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import koban.format.text.InputFiles;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Pos;
import koban.map.TileMap;
import koban.store.SafeFiles;

/** Writes a map as TMX: a layer of ground, one of costs, one of features, and its settings as properties. */
public final class TmxExport {
    private static final int TILE = TileSheet.TILE;

    /** Draws a tileset, which takes the board's art. */
    public interface Artist {
        byte[] png(TileSheet sheet) throws IOException;
    }

    private final TileMap map;
    private final List<Placed> features;
    private final TileSheet sheet;
    private final StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

    private TmxExport(TileMap map) {
        this.map = map;
        this.features = map.features();
        this.sheet = new TileSheet(map, features);
    }

    /** Writes {@code cave.tmx}, and its tileset's image as {@code cave-tiles.png} beside it. */
    public static void write(Path file, TileMap map, Artist artist) throws IOException {
        String imageName = InputFiles.stem(file.toString()) + "-tiles.png";
        Path image = file.resolveSibling(imageName);
        TmxExport export = new TmxExport(map);
        byte[] png = artist.png(export.sheet);
        SafeFiles.write(file, export.text(imageName).getBytes(StandardCharsets.UTF_8));
        SafeFiles.write(image, png);
    }

    private String text(String imageName) {
        tag(
                0,
                "map",
                ">",
                "version",
                "1.8",
                "orientation",
                "orthogonal",
                "renderorder",
                "right-down",
                "width",
                map.width(),
                "height",
                map.height(),
                "tilewidth",
                TILE,
                "tileheight",
                TILE,
                "infinite",
                0,
                "nextlayerid",
                4,
                "nextobjectid",
                features.size() + 2);
        Map<String, Object> settings = new LinkedHashMap<>();
        MapProperties.of(map).forEach((key, value) -> {
            boolean number = !MapProperties.TEXT_KEYS.contains(key) && value.matches("\\d+");
            settings.put(key, number ? Integer.valueOf(value) : value);
        });
        properties(1, settings);
        tileset(imageName);
        layer(1, "Ground", (x, y) -> map.terrainIndex(x, y) + 1);
        layer(2, "Costs", (x, y) -> sheet.costGid(map.ownCost(x, y)));
        tag(1, "objectgroup", ">", "id", 3, "name", "Features");
        object(1, map.start(), FeatureProperties.START, sheet.startGid(), Map.of());
        for (int i = 0; i < features.size(); i++) {
            Feature feature = features.get(i).feature();
            object(
                    i + 2,
                    features.get(i).at(),
                    feature.type(),
                    sheet.markerGid(feature),
                    FeatureProperties.of(feature));
        }
        return xml.append(" </objectgroup>\n</map>\n").toString();
    }

    private void tileset(String imageName) {
        tag(
                1,
                "tileset",
                ">",
                "firstgid",
                1,
                "name",
                "Koban",
                "tilewidth",
                TILE,
                "tileheight",
                TILE,
                "tilecount",
                sheet.columns() * sheet.rows(),
                "columns",
                sheet.columns());
        tag(2, "image", "/>", "source", imageName, "width", sheet.columns() * TILE, "height", sheet.rows() * TILE);
        List<TileSheet.Tile> tiles = sheet.tiles();
        for (int id = 0; id < tiles.size(); id++) {
            TileSheet.Tile tile = tiles.get(id);
            Map<String, Object> properties = new LinkedHashMap<>();
            if (tile instanceof TileSheet.Ground ground) {

                properties.put("terrain", ground.terrain().name());
                if (ground.terrain().blocked()) {
                    properties.put("blocked", true);
                } else {
                    properties.put("cost", ground.terrain().cost());
                }
            } else if (tile instanceof TileSheet.Cost cost) {
                properties.put("cost", cost.cost());
            } else {
                String type = tile instanceof TileSheet.Marker marker
                        ? marker.feature().type()
                        : FeatureProperties.START;
                tag(2, "tile", "/>", "id", id, "type", type);
                continue;
            }
            tag(2, "tile", ">", "id", id);
            properties(3, properties);
            xml.append("  </tile>\n");
        }
        xml.append(" </tileset>\n");
    }

    private void layer(int id, String name, IntBinaryOperator gidAt) {
        tag(1, "layer", ">", "id", id, "name", name, "width", map.width(), "height", map.height());
        tag(2, "data", ">", "encoding", "csv");
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                xml.append(gidAt.applyAsInt(x, y)).append(x < map.width() - 1 || y < map.height() - 1 ? "," : "");
            }
            xml.append('\n');
        }
        xml.append("</data>\n </layer>\n");
    }

    /** An object that shows a tile is placed by its bottom left corner. */
    private void object(int id, Pos at, String type, int gid, Map<String, Object> properties) {
        tag(
                2,
                "object",
                properties.isEmpty() ? "/>" : ">",
                "id",
                id,
                "type",
                type,
                "gid",
                gid,
                "x",
                at.x() * TILE,
                "y",
                (at.y() + 1) * TILE,
                "width",
                TILE,
                "height",
                TILE);
        if (!properties.isEmpty()) {
            properties(3, properties);
            xml.append("  </object>\n");
        }
    }

    private void properties(int depth, Map<String, Object> properties) {
        tag(depth, "properties", ">");
        properties.forEach((name, value) -> {
            if (!(value instanceof String text)) {
                tag(
                        depth + 1,
                        "property",
                        "/>",
                        "name",
                        name,
                        "type",
                        value instanceof Boolean ? "bool" : "int",
                        "value",
                        value);
            } else if (survivesTiled(text)) {
                tag(depth + 1, "property", "/>", "name", name, "value", text);
            } else {
                tag(
                        depth + 1,
                        "property",
                        "/>",
                        "name",
                        name + Element.ESCAPED,
                        "value",
                        URLEncoder.encode(text, StandardCharsets.UTF_8));
            }
        });
        xml.append(" ".repeat(depth)).append("</properties>\n");
    }

    /** XML has no way to write most control characters, and Tiled drops a text of nothing but space. */
    private static boolean survivesTiled(String text) {
        return (text.isEmpty() || !text.isBlank())
                && text.chars().allMatch(c -> c == '\n' || (!Character.isISOControl(c) && c < 0xfffe));
    }

    /** Attributes come as names and values in turn. */
    private void tag(int depth, String name, String close, Object... attributes) {
        xml.append(" ".repeat(depth)).append('<').append(name);
        for (int i = 0; i < attributes.length; i += 2) {
            String value = attributes[i + 1]
                    .toString()
                    .replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace(">", "&gt;")
                    .replace("\"", "&quot;")
                    .replace("\n", "&#10;");
            xml.append(' ').append(attributes[i]).append("=\"").append(value).append('"');
        }
        xml.append(close).append('\n');
    }
}
