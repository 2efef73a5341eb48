package koban.map;

import java.util.List;
import koban.fields.ChoiceType;
import koban.fields.Identified;

/** What pairs a key with its gates. */
public enum KeyColor implements Identified {
    RED,
    BLUE,
    GREEN,
    GOLD;

    static final ChoiceType<KeyColor> TYPE = new ChoiceType<>(List.of(values()), KeyColor::id);
}
