package koban.fields;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file says of a value, apart from how it is laid out. Equal values need no change in the text. The writer of
 * maps adds the two that are too large to spell out beforehand: tiles and features.
 */
public interface Written {
    /** An {@link Integer}, a {@link Boolean} or a fixed word. */
    record Bare(Object value) implements Written {}

    /** Unless it must be {@code quoted}, it gets quotes only where YAML needs them. */
    record Text(String text, boolean quoted) implements Written {}

    record Items(List<Written> items) implements Written {}

    /** As a block, it takes a line for each key. */
    record Group(List<Entry> entries, boolean block) implements Written {
        /** The keys that must be written. */
        public List<Entry> stated() {
            return entries.stream().filter(Entry::isStated).toList();
        }
    }

    /**
     * One key of a group.
     *
     * @param value null where the key must be absent
     * @param implied whether leaving the key out gives this value
     */
    record Entry(String key, @Nullable Written value, boolean implied) {
        public boolean isStated() {
            return value != null && !implied;
        }
    }

    static Written numbers(int... numbers) {
        return new Items(Arrays.stream(numbers).<Written>mapToObj(Bare::new).toList());
    }
}
