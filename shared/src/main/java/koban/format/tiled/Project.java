package koban.format.tiled;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.format.text.Numbers;
import koban.format.text.Words;
import org.jspecify.annotations.Nullable;

/** Reads custom properties by the classes and enums of the Tiled project that lies nearest above a map. */
final class Project {
    private final Notes notes;
    private final Map<String, Element> types = new HashMap<>();
    private final Map<String, Map<String, Property>> defaults = new HashMap<>();

    Project(Path map, Element root, TiledFiles files, Notes notes) {
        this.notes = notes;
        nearest(map)
                .flatMap(file -> files.open(file, root, String.valueOf(file.getFileName()), "project"))
                .ifPresent(project -> {
                    // Before version 1.9, Tiled kept the defaults of objects in a file of their own.
                    String older = project.root().get("objectTypesFile", "");
                    if (!older.isEmpty()) {
                        files.open(project.path(), project.root(), older, "file of object types")
                                .ifPresent(linked -> learn(linked.root()));
                    }
                    learn(project.root());
                });
    }

    private static Optional<Path> nearest(Path map) {
        for (Path folder = map.toAbsolutePath().normalize().getParent(); folder != null; folder = folder.getParent()) {
            // macOS leaves a twin that begins with ._ on a foreign disk.
            File[] projects =
                    folder.toFile().listFiles((in, name) -> name.endsWith(".tiled-project") && !name.startsWith("._"));
            if (projects != null && projects.length > 0) {
                return Stream.of(projects).sorted().findFirst().map(File::toPath);
            }
        }
        return Optional.empty();
    }

    private void learn(Element file) {
        file.all("objecttype").forEach(type -> types.put(type.get("name", ""), type));
    }

    Properties propertiesOf(Element element, String owner) {
        return new Properties(properties(element, Map.of()), owner, element, notes);
    }

    /** Under their folded names: its own, over those that it inherits from its tile, over its class's defaults. */
    Map<String, Property> properties(Element element, Map<String, Property> inherited) {
        Element type = types.get(element.type());
        Map<String, Property> all = new LinkedHashMap<>(
                type == null ? Map.of() : defaults.computeIfAbsent(element.type(), name -> own(type)));
        all.putAll(inherited);
        all.putAll(own(element));
        return all.isEmpty() ? Map.of() : all;
    }

    private Map<String, Property> own(Element element) {
        Map<String, Property> properties = new LinkedHashMap<>();
        for (Element property : element.all("property")) {
            String name = property.get("name", "");
            String value = value(property, name, true);
            if (value != null && name.endsWith(Element.ESCAPED) && value.matches("(?:[^%]|%\\p{XDigit}{2})*+")) {
                name = name.substring(0, name.length() - Element.ESCAPED.length());
                value = URLDecoder.decode(value, StandardCharsets.UTF_8);
            }
            if (value != null) {
                properties.put(Words.folded(name), new Property(name, value));
            }
        }
        return properties;
    }

    /** Only the outermost class gains its defaults, so that one which holds itself comes to an end. */
    private @Nullable String value(Element property, String name, boolean outermost) {
        String kind = property.get("type", "");
        String typeName = property.get("propertytype", property.get("propertyType", ""));
        Element type = types.get(typeName);
        if (kind.equals("list") || property.child("item") != null) {
            StringJoiner items = new StringJoiner(", ", "[", "]");
            property.all("item").forEach(item -> items.add(yaml(item, name)));
            return items.toString();
        }
        if (kind.equals("class") || property.child("property") != null) {
            return members(property, outermost ? type : null, name);
        }
        String text = property.get("value", property.get("default", property.text));
        return kind.equals("int") && !typeName.isEmpty() ? named(property, name, type, Numbers.whole(text)) : text;
    }

    private String members(Element property, @Nullable Element type, String name) {
        Map<String, Element> members = new LinkedHashMap<>();
        for (Element holder : type == null ? List.of(property) : List.of(type, property)) {
            for (Element member : holder.all("property")) {
                Element declared = members.put(member.get("name", ""), member);
                // JSON leaves the types of members to their class.
                if (declared != null && member.get("type", "").isEmpty()) {
                    member.set("type", declared.get("type", ""));
                    member.set("propertytype", declared.get("propertyType", ""));
                }
            }
        }
        StringJoiner yaml = new StringJoiner(", ", "{", "}");
        members.forEach((key, member) -> yaml.add(quoted(key) + ": " + yaml(member, name)));
        return yaml.toString();
    }

    private String yaml(Element part, String name) {
        String value = String.valueOf(value(part, name, false));
        boolean nested = List.of("list", "class").contains(part.get("type", "")) || !part.children.isEmpty();
        return nested || value.matches("[\\w.-]+") ? value : quoted(value);
    }

    private static String quoted(String text) {
        return "\"" + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + "\"";
    }

    /** What a number stands for in its enum, which may be a set of flags. */
    private @Nullable String named(Element property, String name, @Nullable Element type, long number) {
        List<Element> values = type == null ? List.of() : type.all("item");
        if (type != null && type.is("valuesAsFlags") && number >= 0) {
            return IntStream.range(0, Math.min(Integer.SIZE, values.size()))
                    .filter(bit -> (number >> bit & 1) == 1)
                    .mapToObj(bit -> values.get(bit).get("value", ""))
                    .collect(Collectors.joining(","));
        }
        if (number >= 0 && number < values.size()) {
            return values.get((int) number).get("value", "");
        }
        notes.add(
                property,
                "the property " + Words.quoted(name) + " was left out: it is an enum's number, and no .tiled-project"
                        + " in the map's folder or above it says what that stands for");
        return null;
    }
}
