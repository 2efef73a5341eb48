package koban.format.tiled;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.util.Map;
import java.util.StringJoiner;
import koban.format.UnreadableMapException;
import koban.format.text.InputFiles;

/** Reads Tiled's JSON maps, tilesets, templates and projects into the shape of their XML twins. */
final class JsonElements {
    private static final Map<String, String> ITEM_NAMES = Map.of(
            "layers",
            "layer",
            "chunks",
            "chunk",
            "objects",
            "object",
            "tilesets",
            "tileset",
            "tiles",
            "tile",
            "tileproperties",
            "tile",
            "properties",
            "property",
            "members",
            "property",
            "propertyTypes",
            "objecttype",
            "animation",
            "frame");

    private final JsonParser json;
    private final String file;
    private int count;

    private JsonElements(JsonParser json, String file) {
        this.json = json;
        this.file = file;
    }

    /** The text begins with a brace. */
    static Element read(String text, String file) throws UnreadableMapException {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(InputFiles.MOST_BYTES)
                        .build())
                .build();
        try (JsonParser json = factory.createParser(text)) {
            json.nextToken();
            return new JsonElements(json, file).object("map", 0);
        } catch (IOException e) {
            JsonLocation at = e instanceof JacksonException failure ? failure.getLocation() : null;
            throw new Element("", file, at == null ? 1 : at.getLineNr(), at == null ? 1 : at.getColumnNr())
                    .fault("the JSON is broken or cut short here; save the map again in Tiled");
        }
    }

    private Element object(String name, int depth) throws IOException, UnreadableMapException {
        Element element = create(name, depth);
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String key = json.currentName();
            JsonToken value = json.nextToken();
            if (value == JsonToken.START_ARRAY && (key.equals("value") || key.equals("values"))) {
                items(element, depth + 1);
            } else if (value == JsonToken.START_OBJECT && key.equals("value")) {
                keyedItems(element, key, depth + 1);
            } else if (value == JsonToken.START_ARRAY) {
                array(element, key, depth + 1);
            } else if (value == JsonToken.START_OBJECT && ITEM_NAMES.containsKey(key)) {
                keyedItems(element, key, depth + 1);
            } else if (value == JsonToken.START_OBJECT) {
                element.children.add(object(key, depth + 1));
            } else if (key.equals("data")) {
                element.text = json.getText();
            } else if (value != JsonToken.VALUE_NULL) {
                element.set(key, json.getText());
            }
        }
        if (depth == 0 || name.equals("layer")) {
            // The type of a file or a layer is its kind here, and not its class.
            String kind = element.get("type", name);
            element.name = kind.equals("tilelayer") ? "layer" : kind;
            element.unset("type");
        }
        return element;
    }

    private void array(Element parent, String key, int depth) throws IOException, UnreadableMapException {
        String itemName = ITEM_NAMES.get(key);
        if (key.equals("data")) {
            Gids gids = new Gids(parent);
            while (json.nextToken() != JsonToken.END_ARRAY) {
                String gid = json.getText();
                gids.add(gid, 0, gid.length());
            }
            parent.gids = gids;
        } else if (key.equals("polygon") || key.equals("polyline")) {
            parent.children.add(points(key, depth));
        } else if (itemName == null) {
            parent.children.add(create(key, depth));
            json.skipChildren();
        } else {
            for (JsonToken item = json.nextToken(); item != JsonToken.END_ARRAY; item = json.nextToken()) {
                if (item == JsonToken.START_OBJECT) {
                    parent.children.add(object(itemName, depth));
                } else {
                    json.skipChildren();
                }
            }
        }
    }

    private Element points(String name, int depth) throws IOException, UnreadableMapException {
        Element shape = create(name, depth);
        StringJoiner points = new StringJoiner(" ");
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (json.currentToken() != JsonToken.START_OBJECT) {
                throw shape.fault("each of the points needs an x and a y; save the map again in Tiled");
            }
            Element point = object("point", depth);
            points.add(point.number("x", 0) + "," + point.number("y", 0));
        }
        shape.set("points", points.toString());
        return shape;
    }

    /** The items of a list, or the values of an enum. */
    private void items(Element parent, int depth) throws IOException, UnreadableMapException {
        while (json.nextToken() != JsonToken.END_ARRAY) {
            parent.children.add(
                    json.currentToken() == JsonToken.START_OBJECT ? object("item", depth) : valued("item", depth));
        }
    }

    private Element valued(String name, int depth) throws IOException, UnreadableMapException {
        Element element = create(name, depth);
        if (json.currentToken() == JsonToken.START_OBJECT) {
            keyedItems(element, "value", depth + 1);
        } else if (json.currentToken() == JsonToken.START_ARRAY) {
            items(element, depth + 1);
        } else {
            element.set("value", json.getText());
        }
        return element;
    }

    /** The members of a class go by their names. Before version 1.2 so did all properties, and tiles by their ids. */
    private void keyedItems(Element parent, String key, int depth) throws IOException, UnreadableMapException {
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String id = json.currentName();
            boolean nested = json.nextToken() == JsonToken.START_OBJECT;
            Element item;
            if (nested && key.equals("tiles")) {
                item = object("tile", depth);
            } else if (nested && key.equals("tileproperties")) {
                item = create("tile", depth);
                keyedItems(item, "properties", depth + 1);
            } else {
                item = valued("property", depth);
            }
            item.set(item.name.equals("tile") ? "id" : "name", id);
            parent.children.add(item);
        }
    }

    private Element create(String name, int depth) throws UnreadableMapException {
        JsonLocation at = json.currentTokenLocation();
        Element element = new Element(name, file, at.getLineNr(), at.getColumnNr());
        element.requireWithinLimits(depth, ++count);
        return element;
    }
}
