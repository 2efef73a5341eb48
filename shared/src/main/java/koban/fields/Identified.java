package koban.fields;

import java.util.Locale;

/** An enum whose constants are written in files and in JSON, as {@code RARE_COMPONENT} is {@code rare-component}. */
public interface Identified {
    String name();

    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
