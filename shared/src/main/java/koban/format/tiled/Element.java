package koban.format.tiled;

import java.util.ArrayList;
import java.util.List;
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

    void unset(String attribute) {
        for (int i = attributes.size() - 2; i >= 0; i -= 2) {
            if (attributes.get(i).equals(attribute)) {
                attributes.subList(i, i + 2).clear();
            }
        }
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

    /** One at the same place that says nothing. */
    Element bare() {
        return new Element(name, file, line, column);
    }

    double number(String attribute, double otherwise) throws UnreadableMapException {
        String typed = get(attribute, "");
        return typed.isEmpty() ? otherwise : parse(attribute, typed);
    }

    double parse(String what, String typed) throws UnreadableMapException {
        try {
            double value = Double.parseDouble(typed);
            if (Double.isFinite(value)) {
                return value;
            }
        } catch (NumberFormatException ignored) {
            // Refused below, as infinity is.
        }
        throw fault(what + " must be a number, not " + Words.quoted(typed) + "; save the map again in Tiled");
    }

    int whole(String attribute, int otherwise) throws UnreadableMapException {
        return (int) number(attribute, otherwise);
    }

    boolean is(String attribute) {
        return List.of("1", "true").contains(get(attribute, ""));
    }

    boolean isHidden() {
        return List.of("0", "false").contains(get("visible", ""));
    }

    /** As ARGB; null where it is absent or no colour. */
    @Nullable
    Integer colour(String attribute) {
        String digits = get(attribute, "").replace("#", "");
        return digits.matches("\\p{XDigit}{6}(\\p{XDigit}{2})?")
                ? Integer.parseUnsignedInt(digits.length() == 6 ? "ff" + digits : digits, 16)
                : null;
    }

    /** Tiled has called this both type and class. Its own comes before its template's. */
    String type() {
        for (int i = 0; i < attributes.size(); i += 2) {
            if (List.of("type", "class").contains(attributes.get(i))
                    && !attributes.get(i + 1).isEmpty()) {
                return attributes.get(i + 1);
            }
        }
        return "";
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

    Problem problem(String message) {
        return new Problem(file, line, column, message);
    }

    UnreadableMapException fault(String message) {
        return new UnreadableMapException(problem(message));
    }
}
