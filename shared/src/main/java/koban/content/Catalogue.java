package koban.content;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import koban.fields.Field;
import koban.fields.FieldInput;
import koban.fields.FieldType;
import koban.fields.FieldValues;
import koban.fields.Fields;
import koban.fields.Schemas;
import koban.fields.TextType;
import koban.fields.Written;
import koban.format.text.Numbers;
import koban.format.text.Words;
import org.jspecify.annotations.Nullable;

/** The built-in items or guardians. As a {@link FieldType}, it is the table by id in which a map adds its own. */
public final class Catalogue<T> implements FieldType<Map<String, T>> {
    /** More than a designer could look through, and few enough for a picker. */
    public static final int MOST_OWN = 1_000;

    private final String noun;
    private final Fields<T> fields;
    private final Field<T, String> idField;
    private final Map<String, T> builtIn = new LinkedHashMap<>();
    private final List<T> all;

    Catalogue(String noun, Fields<T> fields, Field<T, String> idField, CatalogueFile file) {
        this.noun = noun;
        this.fields = fields;
        this.idField = idField;
        for (String id : file.entries().keySet()) {
            FieldValues<T> values = fields.defaults().set(idField, id);
            fields.inFile().forEach(field -> file.fill(id, field, values));
            builtIn.put(id, values.build());
        }
        all = List.copyOf(builtIn.values());
    }

    /** "item" or "guardian". */
    public String noun() {
        return noun;
    }

    public Fields<T> fields() {
        return fields;
    }

    /** In the order of their file. */
    public List<T> all() {
        return all;
    }

    public Optional<T> withId(String id) {
        return Optional.ofNullable(builtIn.get(id));
    }

    public String idOf(T entry) {
        return Objects.requireNonNull(idField.of(entry));
    }

    public T under(String id, T entry) {
        return idField.with(entry, id);
    }

    /** Why an own entry cannot have this id beside those others; null where it can. */
    public @Nullable String objection(String id, Collection<String> others) {
        if (id.isBlank() || !id.equals(id.strip())) {
            return "an own " + noun + " needs an id, with no space around it";
        }
        if (Words.match(id, List.of("none", "null", "~")) != null) {
            return Words.quoted(id) + " means no " + noun + " at all; choose another id";
        }
        String taken = Words.match(id, builtIn.keySet());
        if (taken != null) {
            return taken + " is a built-in " + noun + "; give your own another id, such as my-" + taken;
        }
        String alike = Words.match(id, others);
        return alike == null
                ? null
                : Words.quoted(id) + " is too like the id of the " + noun + " " + Words.quoted(alike)
                        + "; choose another";
    }

    /** The id that a chest names an entry by. Whether there is such an entry is for the map to say. */
    public FieldType<String> reference() {
        return new IdType(List.copyOf(builtIn.keySet()));
    }

    @Override
    public @Nullable Map<String, T> read(FieldInput input) {
        Map<String, ? extends FieldInput> typed = input.table(noun);
        if (typed.size() > MOST_OWN) {
            input.error(tooMany());
            return null;
        }
        Map<String, T> own = new LinkedHashMap<>();
        typed.forEach((id, group) -> {
            String objection = objection(id, own.keySet());
            if (objection != null) {
                group.error(objection);
                return;
            }
            T entry = fields.read(fields.defaults().set(idField, id), group, group.keys(fields.keys()));
            // One that is wrong stands in all the same, so that the chests that name it are not reported too.
            own.put(id, entry == null ? under(id, all.get(0)) : entry);
        });
        return own;
    }

    @Override
    public Written write(Map<String, T> own) {
        return new Written.Group(
                own.entrySet().stream()
                        .map(entry -> new Written.Entry(entry.getKey(), fields.write(entry.getValue()), false))
                        .toList(),
                true);
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.object(
                "type",
                "object",
                "maxProperties",
                MOST_OWN,
                "propertyNames",
                Schemas.object("not", Schemas.object("enum", List.copyOf(builtIn.keySet()))),
                "additionalProperties",
                fields.schema());
    }

    @Override
    public void require(String key, Map<String, T> own) {
        if (own.size() > MOST_OWN) {
            throw new IllegalArgumentException(tooMany());
        }
        Map<String, String> earlier = new HashMap<>();
        for (String id : own.keySet()) {
            String alike = earlier.put(Words.folded(id), id);
            String objection = objection(id, alike == null ? List.of() : List.of(alike));
            if (objection != null) {
                throw new IllegalArgumentException(objection);
            }
        }
    }

    @Override
    public Map<String, T> withPictures(Map<String, T> own, UnaryOperator<String> rename) {
        Map<String, T> changed = new LinkedHashMap<>(own);
        changed.replaceAll((id, entry) -> fields.withPictures(entry, rename));
        return changed;
    }

    private String tooMany() {
        return "a map may have " + Numbers.grouped(MOST_OWN) + " " + noun + "s of its own, and no more";
    }

    private record IdType(List<String> examples) implements FieldType.Textual<String> {
        @Override
        public @Nullable String read(FieldInput input) {
            return input.filled("an id, such as " + examples.get(0));
        }

        @Override
        public Written write(String id) {
            return new Written.Text(id, TextType.isCurlyQuoted(id));
        }

        @Override
        public Map<String, Object> schema() {
            return Schemas.object("type", List.of("string", "number"), "examples", examples);
        }

        @Override
        public String show(String id) {
            return id;
        }

        @Override
        public String parse(String text) {
            return text.strip();
        }
    }
}
