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
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The catalogue of every item. */
public final class Items {
    private static final List<Item> ALL = load();
    private static final Map<Item.Kind, List<Item>> BY_KIND =
            ALL.stream().collect(Collectors.groupingBy(Item::kind, Collectors.toUnmodifiableList()));

    private Items() {}

    public static List<Item> all() {
        return ALL;
    }

    public static List<Item> ofKind(Item.Kind kind) {
        return BY_KIND.getOrDefault(kind, List.of());
    }

    public static Optional<Item> withId(String id) {
        return ALL.stream().filter(item -> item.id().equals(id)).findFirst();
    }

    // Tokens rather than data binding, whose start-up would be a visible pause at the first chest.
    private static List<Item> load() {
        try (InputStream in = Objects.requireNonNull(Items.class.getResourceAsStream("items.yaml"));
                JsonParser parser = new YAMLFactory().createParser(in)) {
            List<Item> items = new ArrayList<>();
            parser.nextToken();
            while (parser.nextToken() == JsonToken.START_OBJECT) {
                Map<String, String> entry = new HashMap<>();
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    String key = parser.currentName();
                    parser.nextToken();
                    entry.put(key, parser.getText());
                }
                items.add(item(key -> Objects.requireNonNull(entry.get(key), key)));
            }
            return List.copyOf(items);
        } catch (IOException e) {
            throw new UncheckedIOException("the item catalogue cannot be read", e);
        }
    }

    private static Item item(UnaryOperator<String> field) {
        return new Item(
                field.apply("id"),
                Item.Kind.valueOf(constant(field.apply("kind"))),
                field.apply("name"),
                Effect.valueOf(constant(field.apply("effect"))),
                Integer.parseInt(field.apply("amount")),
                field.apply("text").replace("{n}", field.apply("amount")));
    }

    private static String constant(String word) {
        return word.toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
