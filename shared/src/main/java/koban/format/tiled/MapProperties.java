package koban.format.tiled;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import koban.format.MapYaml;
import koban.format.UnreadableMapException;
import koban.format.text.Words;
import koban.geometry.Area;
import koban.map.Palette;
import koban.map.Settings;
import koban.map.TileMap;

/** A map's settings and terrains as the custom properties of a Tiled map: texts as they are, and the rest as YAML. */
final class MapProperties {
    static final List<String> TEXT_KEYS = List.of("name", "author", "description", "next");

    private static final List<String> TILE_KEYS = List.of("start", "grid", "costs", "features");

    /** In canonical order, in which each can be judged by those before it. */
    private static final List<String> YAML_KEYS = MapYaml.keys().stream()
            .filter(key -> !TEXT_KEYS.contains(key) && !TILE_KEYS.contains(key))
            .toList();

    private MapProperties() {}

    /** Those that differ from their defaults. */
    static Map<String, String> of(TileMap map) {
        Settings settings = map.settings();
        Map<String, String> properties = new LinkedHashMap<>();
        properties.put("name", settings.name());
        putUnlessEmpty(properties, "author", settings.author());
        putUnlessEmpty(properties, "description", settings.description());
        putUnlessEmpty(properties, "next", Objects.requireNonNullElse(settings.next(), ""));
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
    static TileMap read(Element map, String defaultName, Area area, Notes notes) {
        Map<String, String> properties = map.properties();
        String yaml = "";
        TileMap read = TileMap.blank(1, 1, Settings.named(""), Palette.DEFAULT);
        for (String key : YAML_KEYS) {
            String value = properties.remove(Words.folded(key));
            if (value != null) {
                String longer = yaml + key + ":\n  " + value.replace("\n", "\n  ") + "\n";
                // Only the live hunt's bounds need to know the size.
                String rows = key.equals("live") ? ("\n" + " .".repeat(area.width())).repeat(area.height()) : "\n .";
                try {
                    read = MapYaml.read(longer + "costs: |" + rows, "");
                    yaml = longer;
                } catch (UnreadableMapException e) {
                    notes.add(
                            map,
                            "the map's property " + key + " was left out: "
                                    + e.problems().get(0).message());
                }
            }
        }
        Settings settings = withTexts(read.settings(), properties, defaultName, map, notes);
        properties.keySet().forEach(key -> notes.add(map, "the map's property " + Words.quoted(key) + " was left out"));
        return TileMap.blank(area.width(), area.height(), settings, read.palette());
    }

    private static Settings withTexts(
            Settings settings, Map<String, String> properties, String defaultName, Element map, Notes notes) {
        Settings named = settings.toBuilder()
                .name(properties.getOrDefault("name", defaultName))
                .author(properties.getOrDefault("author", ""))
                .description(properties.getOrDefault("description", ""))
                .build();
        String next = properties.getOrDefault("next", "");
        TEXT_KEYS.forEach(properties::remove);
        try {
            return next.isEmpty() ? named : named.toBuilder().next(next).build();
        } catch (IllegalArgumentException e) {
            notes.add(map, "the map's property next was left out: " + e.getMessage());
            return named;
        }
    }

    private static void putUnlessEmpty(Map<String, String> properties, String key, String text) {
        if (!text.isEmpty()) {
            properties.put(key, text);
        }
    }
}
