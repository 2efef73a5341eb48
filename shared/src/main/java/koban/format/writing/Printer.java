package koban.format.writing;

import static java.util.stream.Collectors.joining;

import java.util.Objects;
import java.util.stream.Stream;
import koban.fields.Written;
import koban.fields.Written.Entry;

/** Lays values out in the canonical style, with LF between lines and none after the last. */
final class Printer {
    static final String STEP = "  ";

    private Printer() {}

    /** A key of a block mapping and its value. The first line is not indented. */
    static StringBuilder entry(StringBuilder out, Entry key, String indent) {
        out.append(Quoting.scalar(key.key(), true)).append(":");
        return afterColon(out, Objects.requireNonNull(key.value()), indent);
    }

    /** All that follows the colon of a key that stands at this indentation. */
    static StringBuilder afterColon(StringBuilder out, Written value, String indent) {
        if (!isBlock(value)) {
            return out.append(" ")
                    .append(
                            value instanceof Written.Text text && !text.quoted()
                                    ? Quoting.scalar(text.text(), false)
                                    : flow(value));
        }
        String inner = indent + STEP;
        String newLine = "\n" + inner;
        if (value instanceof TileRows tiles) {
            out.append(" |");
            tiles.rows().forEach(row -> out.append(newLine).append(row));
        } else if (value instanceof Written.Text text) {
            out.append(text.text().endsWith("\n") ? " |" : " |-");
            text.text().lines().forEach(line -> out.append(line.isEmpty() ? "\n" : newLine + line));
        } else if (value instanceof Written.Group group) {
            group.stated().forEach(key -> entry(out.append(newLine), key, inner));
        } else {
            itemsOf(value).forEach(item -> out.append(newLine).append("- ").append(flow(item)));
        }
        return out;
    }

    /** Whether the value goes on lines below its key. */
    static boolean isBlock(Written value) {
        return value instanceof TileRows
                || (value instanceof Written.Text text && !text.quoted() && Quoting.suitsBlock(text.text()))
                || (value instanceof Written.Group group
                        && group.block()
                        && !group.stated().isEmpty())
                || (value instanceof Written.Items list
                        && list.items().stream().anyMatch(Written.Group.class::isInstance))
                || (value instanceof Canonical.Features features
                        && !features.placed().isEmpty());
    }

    static String flow(Entry key) {
        return Quoting.scalar(key.key(), true) + ": " + flow(Objects.requireNonNull(key.value()));
    }

    /** The value as it may stand between brackets. */
    static String flow(Written value) {
        if (value instanceof Written.Bare bare) {
            return bare.value().toString();
        }
        if (value instanceof Written.Text text) {
            return text.quoted() ? Quoting.quoted(text.text()) : Quoting.scalar(text.text(), true);
        }
        if (value instanceof TileRows tiles) {
            return Quoting.quoted(tiles.rows().collect(joining("\n", "", "\n")));
        }
        if (value instanceof Written.Group group) {
            return group.stated().stream().map(Printer::flow).collect(joining(", ", "{", "}"));
        }
        return itemsOf(value).map(Printer::flow).collect(joining(", ", "[", "]"));
    }

    private static Stream<? extends Written> itemsOf(Written value) {
        return value instanceof Canonical.Features features
                ? features.placed().stream().map(Canonical::outline)
                : ((Written.Items) value).items().stream();
    }
}
