package koban.map;

import java.util.List;
import java.util.Locale;
import koban.fields.ChoiceType;

/** What pairs a key with its gates. */
public enum KeyColor {
    RED,
    BLUE,
    GREEN,
    GOLD;

    static final ChoiceType<KeyColor> TYPE = new ChoiceType<>(List.of(values()), KeyColor::id);

    /** The word for it in a map file. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
