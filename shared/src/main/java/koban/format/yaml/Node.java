package koban.format.yaml;

import java.util.List;
import java.util.stream.Stream;

/** A YAML value. It spans the offsets from its anchor, if any, to its last character, without trailing comments. */
public sealed interface Node {
    int start();

    int end();

    /** This value, or the one that it is an alias of. */
    default Node resolved() {
        return this;
    }

    /** Whether this is a list or a mapping between brackets. */
    default boolean flow() {
        return false;
    }

    /** A list's items, or a mapping's keys and values in turn. */
    default List<Node> children() {
        return List.of();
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

    record Sequence(int start, int end, List<Node> items, boolean flow) implements Node {
        @Override
        public List<Node> children() {
            return items;
        }
    }

    record Mapping(int start, int end, List<Entry> entries, boolean flow) implements Node {
        @Override
        public List<Node> children() {
            return entries.stream()
                    .flatMap(entry -> Stream.of(entry.key(), entry.value()))
                    .toList();
        }
    }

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
