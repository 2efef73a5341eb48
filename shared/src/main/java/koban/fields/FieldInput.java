package koban.fields;

import java.util.List;
import java.util.Map;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/**
 * A key's value as it was typed. Each reading gives null where the key is absent, and also where the value is wrong,
 * which it then reports.
 */
public interface FieldInput {
    /** The values of a group, by their keys as these are properly spelt. */
    interface Keys {
        FieldInput get(String key);
    }

    /** What messages call it. */
    String name();

    /** The map that positions must lie on; null where its rows could not be read. */
    @Nullable
    Area map();

    boolean isGiven();

    /** Whether the value is one of the words for "there is none". */
    boolean saysNone();

    boolean isList();

    boolean isGroup();

    @Nullable
    Integer whole(Range range);

    /** An amount lost, which may be typed with a minus. */
    @Nullable
    Integer loss(Range range);

    /** One of some fixed words, as it is spelt there. */
    @Nullable
    String word(List<String> choices);

    /** Prose, as typed. A key with nothing after it is as good as absent. */
    @Nullable
    String text();

    /** As {@link #text}, but curly quotes around it are a mistake. */
    @Nullable
    String exactText();

    /** A single value that may not be empty or in curly quotes, without the space around it. */
    @Nullable
    String filled(String wanted);

    /** A list of exactly so many numbers; {@code form} shows it, as in {@code [x, y]}. */
    int @Nullable [] wholes(int count, Range range, String form);

    /** The items of a list, each under the name {@code each}. */
    @Nullable
    List<? extends FieldInput> items(String wanted, String each);

    /** The value as a group of keys. Any other key is reported. */
    Keys keys(List<String> known);

    /** The value as entries under ids of the designer's choosing, which messages call by this noun. */
    Map<String, ? extends FieldInput> table(String noun);

    void error(String message);

    /** Reports that the value must be as {@code wanted} and not as {@code typed}; {@code mend} ends the message. */
    void refuse(String wanted, String typed, String mend);

    void warning(String message);

    /** Of the whole file, so far. */
    int errorCount();
}
