package koban.format.tiled;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.format.text.Words;
import org.jspecify.annotations.Nullable;

/** A part of a Tiled file in the shape of TMX, whether it was read from XML or from JSON. */
final class Element {
    /** Ends the name of a property whose text is percent-encoded, because XML or Tiled would not keep it as it is. */
    static final String ESCAPED = " (escaped)";

    private static final int DEEPEST = 64;
    private static final int MOST_ELEMENTS = 1_000_000;

    private final String file;
    private final int line;
    private final int column;
    /** Names and values in turn, which takes far less memory than a map. */
    private final List<String> attributes = new ArrayList<>();

    final List<Element> children = new ArrayList<>();
    String name;
    String text = "";

    /** Tiles that were listed one by one rather than as text. */
    @Nullable
    Gids gids;

    Element(String name, String file, int line, int column) {
        this.name = name;
        this.file = file;
        this.line = Math.max(1, line);
        this.column = Math.max(1, column);
    }

    void requireWithinLimits(int depth, int count) throws UnreadableMapException {
        if (depth > DEEPEST) {
            throw fault("this is nested deeper than the limit of " + DEEPEST + " levels");
        }
        if (count > MOST_ELEMENTS) {
            throw fault("the file has more objects and properties than the limit of 1,000,000");
        }
    }

    void set(String attribute, String value) {
        attributes.add(attribute);
        attributes.add(value);
    }

    String get(String attribute, String otherwise) {
        for (int i = 0; i < attributes.size(); i += 2) {
            if (attributes.get(i).equals(attribute)) {
                return attributes.get(i + 1);
            }
        }
        return otherwise;
    }

    /** Takes on the attributes and children of a template, where it has none of its own. */
    void inherit(Element template) {
        attributes.addAll(template.attributes);
        children.addAll(0, template.children);
    }

    double number(String attribute, double otherwise) throws UnreadableMapException {
        String typed = get(attribute, "");
        try {
            double value = typed.isEmpty() ? otherwise : Double.parseDouble(typed);
            if (Double.isFinite(value)) {
                return value;
            }
        } catch (NumberFormatException ignored) {
            // Refused below, as infinity is.
        }
        throw fault(attribute + " must be a number, not " + Words.quoted(typed) + "; save the map again in Tiled");
    }

    int whole(String attribute, int otherwise) throws UnreadableMapException {
        return (int) number(attribute, otherwise);
    }

    boolean is(String attribute) {
        return List.of("1", "true").contains(get(attribute, ""));
    }

    /** Tiled has called this both type and class. */
    String type() {
        String type = get("type", "");
        return type.isEmpty() ? get("class", "") : type;
    }

    @Nullable
    Element child(String childName) {
        for (Element child : children) {
            if (child.name.equals(childName)) {
                return child;
            }
        }
        return null;
    }

    List<Element> all(String childName) {
        return children.stream().filter(child -> child.name.equals(childName)).toList();
    }

    /** Custom properties, under their folded names. */
    Map<String, String> properties() {
        Map<String, String> properties = new LinkedHashMap<>();
        for (Element property : all("property")) {
            String key = property.get("name", "");
            String value = property.get("value", property.text);
            if (key.endsWith(ESCAPED) && value.matches("(?:[^%]|%\\p{XDigit}{2})*+")) {
                key = key.substring(0, key.length() - ESCAPED.length());
                value = URLDecoder.decode(value, StandardCharsets.UTF_8);
            }
            properties.put(Words.folded(key), value);
        }
        return properties;
    }

    Problem problem(String message) {
        return new Problem(file, line, column, message);
    }

    UnreadableMapException fault(String message) {
        return new UnreadableMapException(problem(message));
    }
}
