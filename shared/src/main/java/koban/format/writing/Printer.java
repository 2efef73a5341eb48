package koban.format.writing;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import koban.format.writing.Value.Member;

/** Lays values out in the canonical style, with LF between lines and none after the last. */
final class Printer {
    static final String STEP = "  ";

    private Printer() {}

    /** A key of a block mapping and its value. The first line is not indented. */
    static StringBuilder entry(StringBuilder out, Member key, String indent) {
        out.append(Quoting.scalar(key.name(), true)).append(":");
        return afterColon(out, Objects.requireNonNull(key.value()), indent);
    }

    /** All that follows the colon of a key that stands at this indentation. */
    static StringBuilder afterColon(StringBuilder out, Value value, String indent) {
        if (!isBlock(value)) {
            return out.append(" ")
                    .append(value instanceof Value.Text text ? Quoting.scalar(text.text(), false) : flow(value));
        }
        String inner = indent + STEP;
        String newLine = "\n" + inner;
        if (value instanceof Value.Tiles tiles) {
            out.append(" |");
            for (int y = 0; y < tiles.map().height(); y++) {
                out.append(newLine).append(tiles.row(y, " "));
            }
        } else if (value instanceof Value.Text text) {
            out.append(text.text().endsWith("\n") ? " |" : " |-");
            text.text().lines().forEach(line -> out.append(line.isEmpty() ? "\n" : newLine + line));
        } else if (value instanceof Value.Group group) {
            for (Member key : group.stated()) {
                entry(out.append(newLine), key, inner);
            }
        } else {
            for (Value item : itemsOf(value)) {
                out.append(newLine).append("- ").append(flow(item));
            }
        }
        return out;
    }

    /** Whether the value goes on lines below its key. */
    static boolean isBlock(Value value) {
        return value instanceof Value.Tiles
                || (value instanceof Value.Text text && Quoting.suitsBlock(text.text()))
                || (value instanceof Value.Group group
                        && group.block()
                        && !group.stated().isEmpty())
                || (value instanceof Value.Items list && list.block())
                || (value instanceof Value.Features features
                        && !features.placed().isEmpty());
    }

    static String flow(Value value) {
        return flow(new StringBuilder(), value).toString();
    }

    static String flow(Member key) {
        return Quoting.scalar(key.name(), true) + ": " + flow(Objects.requireNonNull(key.value()));
    }

    /** The value as it may stand between brackets. */
    private static StringBuilder flow(StringBuilder out, Value value) {
        if (value instanceof Value.Word word) {
            return out.append(word.yaml());
        }
        if (value instanceof Value.Text text) {
            return out.append(Quoting.scalar(text.text(), true));
        }
        if (value instanceof Value.Tiles tiles) {
            StringBuilder rows = new StringBuilder();
            for (int y = 0; y < tiles.map().height(); y++) {
                rows.append(tiles.row(y, " ")).append('\n');
            }
            return out.append(Quoting.quoted(rows.toString()));
        }
        String separator = "";
        if (value instanceof Value.Group group) {
            out.append('{');
            for (Member key : group.stated()) {
                out.append(separator).append(flow(key));
                separator = ", ";
            }
            return out.append('}');
        }
        out.append('[');
        for (Value item : itemsOf(value)) {
            flow(out.append(separator), item);
            separator = ", ";
        }
        return out.append(']');
    }

    private static List<Value> itemsOf(Value value) {
        if (!(value instanceof Value.Features features)) {
            return ((Value.Items) value).items();
        }
        return new AbstractList<>() {
            @Override
            public Value get(int index) {
                return Outline.of(features.placed().get(index));
            }

            @Override
            public int size() {
                return features.placed().size();
            }
        };
    }
}
