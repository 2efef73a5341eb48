package koban.content;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** An entry of one of this package's resource files, with the value or the values of each of its keys. */
record CatalogueEntry(String id, Map<String, List<String>> fields) {
    // Tokens rather than data binding, whose start-up would be a visible pause at the first chest.
    static Stream<CatalogueEntry> allIn(String resource) {
        try (InputStream in = Objects.requireNonNull(CatalogueEntry.class.getResourceAsStream(resource));
                JsonParser parser = new YAMLFactory().createParser(in)) {
            List<CatalogueEntry> entries = new ArrayList<>();
            parser.nextToken();
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    entries.add(new CatalogueEntry(parser.currentName(), new HashMap<>()));
                } else if (token.isScalarValue()) {
                    var within = parser.getParsingContext();
                    String key = (within.inArray() ? within.getParent() : within).getCurrentName();
                    entries.get(entries.size() - 1)
                            .fields
                            .computeIfAbsent(key, none -> new ArrayList<>())
                            .add(parser.getText());
                }
            }
            return entries.stream();
        } catch (IOException e) {
            throw new UncheckedIOException(resource + " cannot be read", e);
        }
    }

    String text(String key) {
        return values(key).get(0);
    }

    int number(String key) {
        return Integer.parseInt(text(key));
    }

    <E extends Enum<E>> List<E> constants(String key, Class<E> type) {
        return values(key).stream()
                .map(word -> Enum.valueOf(type, word.toUpperCase(Locale.ROOT).replace('-', '_')))
                .toList();
    }

    private List<String> values(String key) {
        return Objects.requireNonNull(fields.get(key), () -> id + " has no " + key);
    }
}
