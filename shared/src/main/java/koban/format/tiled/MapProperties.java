package koban.format.tiled;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.fields.Field;
import koban.fields.FieldType;
import koban.fields.TextType;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.format.writing.Canonical;
import koban.geometry.Area;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** A map's settings and terrains as the custom properties of a Tiled map: texts as they are, and the rest as YAML. */
final class MapProperties {
    private static final List<Field<Settings, ?>> TEXTS = Settings.FIELDS.inFile().stream()
            .filter(field -> field.type() instanceof TextType)
            .toList();
    static final List<String> TEXT_KEYS = TEXTS.stream().map(Field::key).toList();

    private static final List<String> TILE_KEYS = List.of("start", "grid", "costs", "features");

    /** In canonical order, in which each can be judged by those before it. */
    private static final List<String> YAML_KEYS = Canonical.keys().stream()
            .filter(key -> !TEXT_KEYS.contains(key) && !TILE_KEYS.contains(key))
            .toList();

    private MapProperties() {}

    /** Those that differ from their defaults. */
    static Map<String, String> of(TileMap map) {
        Settings settings = map.settings();
        Map<String, String> properties = new LinkedHashMap<>();
        properties.put("name", settings.name());
        for (Field<Settings, ?> field : TEXTS) {
            if (field.of(settings) instanceof String text && !text.isEmpty()) {
                properties.put(field.key(), text);
            }
        }
        String yaml = MapYaml.write(TileMap.blank(map.width(), map.height(), settings, map.palette()));
        for (String entry : yaml.split("\n(?=\\w)", -1)) {
            String key = entry.substring(0, entry.indexOf(':'));
            if (YAML_KEYS.contains(key)) {
                properties.put(
                        key,
                        entry.substring(key.length() + 1).replace("\n  ", "\n").strip());
            }
        }
        return properties;
    }

    /** A map of path with the settings and terrains that the properties give. One that is wrong is left out. */
    static TileMap read(Properties properties, String defaultName, Area area) {
        String yaml = "";
        TileMap read = TileMap.blank(1, 1, Settings.named(""), Palette.DEFAULT);
        for (String key : YAML_KEYS) {
            String value = properties.take(key);
            if (value != null) {
                String longer = yaml + key + ":\n  " + value.replace("\n", "\n  ") + "\n";
                // Only the live hunt's bounds need to know the size.
                String rows = key.equals("live") ? ("\n" + " .".repeat(area.width())).repeat(area.height()) : "\n .";
                try {
                    read = MapYaml.read(longer + "costs: |" + rows, "");
                    yaml = longer;
                } catch (UnreadableMapException e) {
                    properties.refuse(key, e.problems().get(0).message());
                }
            }
        }
        Settings settings = read.settings().with(Settings.NAME, defaultName);
        for (Field<Settings, ?> field : TEXTS) {
            try {
                settings = withText(settings, field, properties.take(field.key()));
            } catch (IllegalArgumentException e) {
                properties.refuse(field.key(), String.valueOf(e.getMessage()));
            }
        }
        properties.noteUnread();
        return TileMap.blank(area.width(), area.height(), settings, read.palette());
    }

    private static <T> Settings withText(Settings settings, Field<Settings, T> field, @Nullable String text) {
        return text != null
                        && !(text.isEmpty() && field.isOptional())
                        && field.type() instanceof FieldType.Textual<T> type
                ? settings.with(field, type.parse(text))
                : settings;
    }
}
