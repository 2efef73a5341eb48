package koban.content;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import koban.fields.ChoiceType;
import koban.fields.Field;
import koban.fields.FieldType;
import koban.fields.FieldValues;
import koban.fields.ListType;

/** One of this package's resource files: by id and then by key, the value or the values as they are typed. */
record CatalogueFile(Map<String, Map<String, List<String>>> entries) {
    static final CatalogueFile ITEMS = read("items.yaml");
    static final CatalogueFile GUARDIANS = read("guardians.yaml");

    // Tokens rather than data binding, whose start-up would be a visible pause.
    private static CatalogueFile read(String resource) {
        try (InputStream in = Objects.requireNonNull(CatalogueFile.class.getResourceAsStream(resource));
                JsonParser parser = new YAMLFactory().createParser(in)) {
            Map<String, Map<String, List<String>>> entries = new LinkedHashMap<>();
            Map<String, List<String>> entry = new HashMap<>();
            parser.nextToken();
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    entry = new HashMap<>();
                    entries.put(parser.currentName(), entry);
                } else if (token.isScalarValue()) {
                    var within = parser.getParsingContext();
                    String key = (within.inArray() ? within.getParent() : within).getCurrentName();
                    entry.computeIfAbsent(key, none -> new ArrayList<>()).add(parser.getText());
                }
            }
            return new CatalogueFile(entries);
        } catch (IOException e) {
            throw new UncheckedIOException(resource + " cannot be read", e);
        }
    }

    /** Gives a field the value that an entry has for it, if any. */
    @SuppressWarnings("unchecked") // The value is of the type that value() tests for.
    <R, T> void fill(String id, Field<R, T> field, FieldValues<R> values) {
        List<String> words = Objects.requireNonNull(entries.get(id)).get(field.key());
        if (words != null) {
            values.set(field, (T) value(field.type(), words));
        }
    }

    private static Object value(FieldType<?> type, List<String> words) {
        if (type instanceof ListType<?> list) {
            return words.stream().map(word -> value(list.each(), List.of(word))).toList();
        }
        if (type instanceof ChoiceType<?> choice) {
            return choice.values().get(choice.words().indexOf(words.get(0)));
        }
        return type instanceof FieldType.Textual<?> text ? text.parse(words.get(0)) : Integer.valueOf(words.get(0));
    }
}
