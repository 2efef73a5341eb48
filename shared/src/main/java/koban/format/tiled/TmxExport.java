package koban.format.tiled;

import com.ctc.wstx.api.WstxOutputProperties;
import com.ctc.wstx.stax.WstxOutputFactory;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntBinaryOperator;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import koban.format.PictureCopies;
import koban.format.text.EncodedText;
import koban.format.text.InputFiles;
import koban.geometry.Pos;
import koban.map.Backdrop;
import koban.map.Extent;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.Settings;
import koban.map.Terrain;
import koban.map.TileMap;
import koban.store.MapFolder;
import koban.store.SideFile;

/** Writes a map as TMX: a layer of ground, one of costs, one of features, and its settings as properties. */
public final class TmxExport {
    private static final int TILE = TileSheet.TILE;

    /** Draws a tileset, which takes the board's art. */
    public interface Artist {
        byte[] png(TileSheet sheet) throws IOException;
    }

    /** Writes the file that the user named, or refuses to. */
    public interface Sink {
        void write(Path file, byte[] content) throws IOException;
    }

    private final TileMap map;
    private final List<Placed> features;
    private final TileSheet sheet;
    private final XMLStreamWriter xml;
    private int depth;

    private TmxExport(TileMap map, Writer out) throws XMLStreamException {
        this.map = map;
        this.features = map.features();
        this.sheet = new TileSheet(map, features);
        WstxOutputFactory factory = new WstxOutputFactory();
        factory.setProperty(WstxOutputProperties.P_USE_DOUBLE_QUOTES_IN_XML_DECL, true);
        this.xml = factory.createXMLStreamWriter(out);
    }

    /** Hands {@code cave.tmx} to the sink, and then writes its tileset's image beside it, as {@code cave-tiles.png}. The map's own pictures go along. */
    public static void write(Path file, TileMap map, Artist artist, Sink sink) throws IOException {
        PictureCopies.after(file, map, moved -> writeItself(file, moved, artist, sink));
    }

    private static void writeItself(Path file, TileMap map, Artist artist, Sink sink) throws IOException {
        try {
            StringWriter text = new StringWriter();
            TmxExport export = new TmxExport(map, text);
            SideFile image = SideFile.near(
                    file.resolveSibling(InputFiles.stem(file.toString()) + "-tiles.png"), artist.png(export.sheet));
            export.document(String.valueOf(image.path().getFileName()));
            sink.write(file, EncodedText.encode(text + "\n").bytes());
            image.write();
        } catch (XMLStreamException e) {
            throw new IOException("its name has a character that XML cannot hold", e);
        }
    }

    private void document(String imageName) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        begin("map", "version", "1.8", "orientation", "orthogonal", "renderorder", "right-down");
        with("width", map.width(), "height", map.height(), "tilewidth", TILE, "tileheight", TILE, "infinite", 0);
        with("nextlayerid", 5, "nextobjectid", features.size() + 3);
        Map<String, Object> settings = new LinkedHashMap<>();
        MapProperties.of(map).forEach((key, value) -> {
            boolean number = !MapProperties.TEXT_KEYS.contains(key) && value.matches("\\d+");
            settings.put(key, number ? Integer.valueOf(value) : value);
        });
        properties(settings);
        tileset(imageName);
        Backdrop backdrop = map.settings().backdrop();
        if (backdrop != null) {
            backdrop(backdrop);
        }
        layer(1, "Ground", backdrop != null, (x, y) -> map.terrainIndex(x, y) + 1);
        layer(2, "Costs", false, (x, y) -> sheet.costGid(map.ownCost(x, y)));
        begin("objectgroup", "id", 3, "name", "Features");
        object(1, map.start(), FeatureProperties.START, sheet.startGid(), Map.of());
        int id = 2;
        for (Placed placed : features) {
            Feature feature = placed.feature();
            object(id++, placed.at(), feature.type(), sheet.markerGid(placed), FeatureProperties.of(placed));
        }
        end();
        end();
        xml.close();
    }

    private void tileset(String imageName) throws XMLStreamException {
        begin("tileset", "firstgid", 1, "name", TiledMap.OWN_TILESET, "tilewidth", TILE, "tileheight", TILE);
        with("tilecount", sheet.columns() * sheet.rows(), "columns", sheet.columns());
        leaf("image", "source", imageName, "width", sheet.columns() * TILE, "height", sheet.rows() * TILE);
        int id = 0;
        for (TileSheet.Tile tile : sheet.tiles()) {
            if (tile instanceof TileSheet.Ground ground) {
                Terrain terrain = ground.terrain();
                Map<String, Object> properties = new LinkedHashMap<>(Map.of("terrain", terrain.name()));
                properties.putAll(terrain.blocked() ? Map.of("blocked", true) : Map.of("cost", terrain.cost()));
                element("tile", properties, "id", id++);
            } else if (tile instanceof TileSheet.Cost cost) {
                element("tile", Map.of("cost", cost.cost()), "id", id++);
            } else {
                String type = tile instanceof TileSheet.Marker marker
                        ? marker.feature().type()
                        : FeatureProperties.START;
                leaf("tile", "id", id++, "type", type);
            }
        }
        end();
    }

    /** As an object, since Tiled cannot stretch an image layer. It is only for show: the map's property is what comes back. */
    private void backdrop(Backdrop backdrop) throws XMLStreamException {
        int gid = sheet.columns() * sheet.rows() + 1;
        Extent size = backdrop.sizeOn(map.area());
        begin(
                "tileset",
                "firstgid",
                gid,
                "name",
                "Backdrop",
                "tilewidth",
                TILE,
                "tileheight",
                TILE,
                "tilecount",
                1,
                "columns",
                0);
        begin("tile", "id", 0);
        leaf("image", "source", MapFolder.plain(backdrop.image()));
        end();
        end();
        begin("objectgroup", "id", 4, "name", "Backdrop", "locked", 1);
        begin("object", "id", features.size() + 2, "type", Settings.BACKDROP.key(), "gid", gid);
        with("x", backdrop.at().x() * TILE, "y", (backdrop.at().y() + size.y()) * TILE);
        with("width", size.x() * TILE, "height", size.y() * TILE);
        end();
        end();
    }

    private void layer(int id, String name, boolean tint, IntBinaryOperator gidAt) throws XMLStreamException {
        begin("layer", "id", id, "name", name, "width", map.width(), "height", map.height());
        if (tint) {
            with("opacity", 0.35);
        }
        begin("data", "encoding", "csv");
        for (int y = 0; y < map.height(); y++) {
            StringJoiner row = new StringJoiner(",", y == 0 ? "\n" : ",\n", "");
            for (int x = 0; x < map.width(); x++) {
                row.add(Integer.toString(gidAt.applyAsInt(x, y)));
            }
            xml.writeCharacters(row.toString());
        }
        end();
        end();
    }

    /** An object that shows a tile is placed by its bottom left corner. */
    private void object(int id, Pos at, String type, int gid, Map<String, Object> properties)
            throws XMLStreamException {
        int x = at.x() * TILE;
        int y = (at.y() + 1) * TILE;
        element(
                "object",
                properties,
                "id",
                id,
                "type",
                type,
                "gid",
                gid,
                "x",
                x,
                "y",
                y,
                "width",
                TILE,
                "height",
                TILE);
    }

    private void element(String name, Map<String, Object> properties, Object... attributes) throws XMLStreamException {
        if (properties.isEmpty()) {
            leaf(name, attributes);
        } else {
            begin(name, attributes);
            properties(properties);
            end();
        }
    }

    private void properties(Map<String, Object> properties) throws XMLStreamException {
        begin("properties");
        for (Map.Entry<String, Object> property : properties.entrySet()) {
            String name = property.getKey();
            Object value = property.getValue();
            if (!(value instanceof String text)) {
                leaf("property", "name", name, "type", value instanceof Boolean ? "bool" : "int", "value", value);
            } else if (survivesTiled(text)) {
                leaf("property", "name", name, "value", text);
            } else {
                leaf(
                        "property",
                        "name",
                        name + Element.ESCAPED,
                        "value",
                        URLEncoder.encode(text, StandardCharsets.UTF_8));
            }
        }
        end();
    }

    private void begin(String name, Object... attributes) throws XMLStreamException {
        xml.writeCharacters("\n" + " ".repeat(depth++));
        xml.writeStartElement(name);
        with(attributes);
    }

    private void leaf(String name, Object... attributes) throws XMLStreamException {
        begin(name, attributes);
        xml.writeEndElement();
        depth--;
    }

    private void with(Object... namesAndValues) throws XMLStreamException {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            xml.writeAttribute(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
        }
    }

    private void end() throws XMLStreamException {
        xml.writeCharacters("\n" + " ".repeat(--depth));
        xml.writeEndElement();
    }

    /** XML has no way to write most control characters, and Tiled drops a text of nothing but space. */
    private static boolean survivesTiled(String text) {
        return (text.isEmpty() || !text.isBlank())
                && text.chars().allMatch(c -> c == '\n' || (!Character.isISOControl(c) && c < 0xfffe));
    }
}
