package koban.fields;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a file says of a value, apart from how it is laid out. */
public sealed interface Written {
    /** An {@link Integer}, a {@link Boolean} or a fixed word. */
    record Bare(Object value) implements Written {}

    /** Unless it must be {@code quoted}, it gets quotes only where YAML needs them. */
    record Text(String text, boolean quoted) implements Written {}

    record Items(List<Written> items) implements Written {}

    /** As a block, it takes a line for each key. */
    record Group(List<Entry> entries, boolean block) implements Written {}

    /**
     * One key of a group.
     *
     * @param value null where the key must be absent
     * @param implied whether leaving the key out gives this value
     */
    record Entry(String key, @Nullable Written value, boolean implied) {}

    static Written numbers(int... numbers) {
        List<Written> items = new ArrayList<>(numbers.length);
        for (int number : numbers) {
            items.add(new Bare(number));
        }
        return new Items(items);
    }
}
