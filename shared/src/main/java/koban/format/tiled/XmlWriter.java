package koban.format.tiled;

import java.util.ArrayDeque;
import java.util.Deque;

/** Writes XML laid out as Tiled's is. The JDK's writer leaves a line break in an attribute bare, which reads as a space. */
final class XmlWriter {
    private final StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    private final Deque<String> open = new ArrayDeque<>();
    private boolean inTag;

    /** Begins an element within the one that is open. */
    XmlWriter begin(String name) {
        content().append(" ".repeat(open.size())).append('<').append(name);
        open.push(name);
        inTag = true;
        return this;
    }

    XmlWriter with(String attribute, Object value) {
        String escaped = value.toString()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("\n", "&#10;");
        out.append(' ').append(attribute).append("=\"").append(escaped).append('"');
        return this;
    }

    /** For whole lines within the open element, which need no escaping. */
    StringBuilder content() {
        out.append(inTag ? ">\n" : "");
        inTag = false;
        return out;
    }

    XmlWriter end() {
        String name = open.pop();
        out.append(inTag ? "/>\n" : " ".repeat(open.size()) + "</" + name + ">\n");
        inTag = false;
        return this;
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
