package koban.format.yaml;

import java.util.List;

/** A YAML value. It spans the offsets from its anchor, if any, to its last character, without trailing comments. */
public sealed interface Node {
    int start();

    int end();

    /** This value, or the one that it is an alias of. */
    default Node resolved() {
        return this;
    }

    enum Style {
        PLAIN,
        QUOTED,
        /** After {@code |}. */
        LITERAL,
        /** After {@code >}. */
        FOLDED,
        /** Begun by an unquoted {@code !}, or by an {@code &} that left nothing: YAML took the first word for itself. */
        SWALLOWED
    }

    /** Its text is as typed: {@code No} and {@code 007} are not interpreted. Rows must be read from their span. */
    record Scalar(int start, int end, String text, Style style) implements Node {
        /** Whether nothing at all was typed. */
        public boolean isMissing() {
            return style == Style.PLAIN && text.isEmpty();
        }
    }

    record Sequence(int start, int end, List<Node> items, boolean flow) implements Node {}

    record Mapping(int start, int end, List<Entry> entries, boolean flow) implements Node {}

    record Alias(int start, int end, Node target) implements Node {
        @Override
        public Node resolved() {
            return target;
        }
    }

    record Entry(Scalar key, Node value) {
        /** Whether this is {@code <<}, which brings in the keys of other mappings. */
        public boolean isMerge() {
            return key.style() == Style.PLAIN && key.text().equals("<<");
        }
    }
}
