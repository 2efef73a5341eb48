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
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Terrain;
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
    private final XmlWriter xml = new XmlWriter();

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
        xml.begin("map")
                .with("version", "1.8")
                .with("orientation", "orthogonal")
                .with("renderorder", "right-down");
        xml.with("width", map.width()).with("height", map.height());
        xml.with("tilewidth", TILE).with("tileheight", TILE).with("infinite", 0);
        xml.with("nextlayerid", 4).with("nextobjectid", features.size() + 2);
        Map<String, Object> settings = new LinkedHashMap<>();
        MapProperties.of(map).forEach((key, value) -> {
            boolean number = !MapProperties.TEXT_KEYS.contains(key) && value.matches("\\d+");
            settings.put(key, number ? Integer.valueOf(value) : value);
        });
        properties(settings);
        tileset(imageName);
        layer(1, "Ground", (x, y) -> map.terrainIndex(x, y) + 1);
        layer(2, "Costs", (x, y) -> sheet.costGid(map.ownCost(x, y)));
        xml.begin("objectgroup").with("id", 3).with("name", "Features");
        object(1, map.start(), FeatureProperties.START, sheet.startGid(), Map.of());
        int id = 2;
        for (Placed placed : features) {
            Feature feature = placed.feature();
            object(id++, placed.at(), feature.type(), sheet.markerGid(feature), FeatureProperties.of(feature));
        }
        return xml.end().end().toString();
    }

    private void tileset(String imageName) {
        xml.begin("tileset").with("firstgid", 1).with("name", "Koban");
        xml.with("tilewidth", TILE).with("tileheight", TILE);
        xml.with("tilecount", sheet.columns() * sheet.rows()).with("columns", sheet.columns());
        xml.begin("image").with("source", imageName);
        xml.with("width", sheet.columns() * TILE)
                .with("height", sheet.rows() * TILE)
                .end();
        int id = 0;
        for (TileSheet.Tile tile : sheet.tiles()) {
            xml.begin("tile").with("id", id++);
            if (tile instanceof TileSheet.Ground ground) {
                Terrain terrain = ground.terrain();
                Map<String, Object> properties = new LinkedHashMap<>(Map.of("terrain", terrain.name()));
                properties.putAll(terrain.blocked() ? Map.of("blocked", true) : Map.of("cost", terrain.cost()));
                properties(properties);
            } else if (tile instanceof TileSheet.Cost cost) {
                properties(Map.of("cost", cost.cost()));
            } else {
                xml.with(
                        "type",
                        tile instanceof TileSheet.Marker marker
                                ? marker.feature().type()
                                : FeatureProperties.START);
            }
            xml.end();
        }
        xml.end();
    }

    private void layer(int id, String name, IntBinaryOperator gidAt) {
        xml.begin("layer").with("id", id).with("name", name);
        xml.with("width", map.width()).with("height", map.height());
        StringBuilder rows = xml.begin("data").with("encoding", "csv").content();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                rows.append(gidAt.applyAsInt(x, y)).append(x < map.width() - 1 || y < map.height() - 1 ? "," : "");
            }
            rows.append('\n');
        }
        xml.end().end();
    }

    /** An object that shows a tile is placed by its bottom left corner. */
    private void object(int id, Pos at, String type, int gid, Map<String, Object> properties) {
        xml.begin("object").with("id", id).with("type", type).with("gid", gid);
        xml.with("x", at.x() * TILE).with("y", (at.y() + 1) * TILE);
        xml.with("width", TILE).with("height", TILE);
        if (!properties.isEmpty()) {
            properties(properties);
        }
        xml.end();
    }

    private void properties(Map<String, Object> properties) {
        xml.begin("properties");
        properties.forEach((name, value) -> {
            xml.begin("property");
            if (!(value instanceof String text)) {
                xml.with("name", name)
                        .with("type", value instanceof Boolean ? "bool" : "int")
                        .with("value", value);
            } else if (survivesTiled(text)) {
                xml.with("name", name).with("value", text);
            } else {
                xml.with("name", name + Element.ESCAPED).with("value", URLEncoder.encode(text, StandardCharsets.UTF_8));
            }
            xml.end();
        });
        xml.end();
    }

    /** XML has no way to write most control characters, and Tiled drops a text of nothing but space. */
    private static boolean survivesTiled(String text) {
        return (text.isEmpty() || !text.isBlank())
                && text.chars().allMatch(c -> c == '\n' || (!Character.isISOControl(c) && c < 0xfffe));
    }
}
