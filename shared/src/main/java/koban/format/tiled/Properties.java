package koban.format.tiled;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import koban.fields.Range;
import koban.format.text.Numbers;
import koban.format.text.Words;
import org.jspecify.annotations.Nullable;

/** The custom properties of a map, a layer, a tile or an object. Those that are wrong or never asked for become notes. */
final class Properties {
    private final Map<String, Property> all;
    private final Map<String, Property> unread;
    private final String owner;
    private final Element where;
    private final Notes notes;
    private @Nullable String lacking;

    Properties(Map<String, Property> byFoldedName, String owner, Element where, Notes notes) {
        this.all = byFoldedName;
        this.unread = new LinkedHashMap<>(byFoldedName);
        this.owner = owner;
        this.where = where;
        this.notes = notes;
    }

    @Nullable
    String take(String name) {
        Property property = unread.remove(Words.folded(name));
        return property == null ? null : property.value();
    }

    String text(String name, String otherwise) {
        return Objects.requireNonNullElse(take(name), otherwise);
    }

    /** 0 where it is absent or wrong. */
    int whole(String name, Range range) {
        return within(name, text(name, "").strip(), range);
    }

    @Nullable
    Boolean flag(String name) {
        String value = text(name, "").strip();
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "" -> null;
            case "true", "yes", "1" -> Boolean.TRUE;
            case "false", "no", "0" -> Boolean.FALSE;
            default -> {
                leaveOut(name, "must be true or false, not " + Words.quoted(value));
                yield null;
            }
        };
    }

    void leaveOut(String name, String complaint) {
        refuse(name, "it " + complaint);
    }

    void refuse(String name, String cause) {
        Property property = all.get(Words.folded(name));
        String spelled = property == null ? name : Words.shortened(property.name());
        notes.add(where, owner + "'s property " + spelled + " was left out: " + cause);
    }

    /** Remembers that a property that cannot be done without is absent or wrong. */
    void lack(String name) {
        lacking = name;
    }

    @Nullable
    String lacking() {
        return lacking;
    }

    /** For a class that changed nothing, neither by its name nor by its defaults. */
    void noteIdleClass(String type) {
        if (!type.isBlank() && unread.size() == all.size()) {
            notes.aside(where, owner + "'s class " + Words.quoted(type) + " was left out");
        }
    }

    void noteUnread() {
        for (Property property : unread.values()) {
            notes.aside(where, owner + "'s property " + Words.quoted(property.name()) + " was left out");
        }
    }

    private int within(String name, String value, Range range) {
        if (range.contains(Numbers.whole(value))) {
            return (int) Numbers.whole(value);
        }
        if (!value.isEmpty()) {
            leaveOut(name, Numbers.complaint(value, range));
        }
        return 0;
    }
}
