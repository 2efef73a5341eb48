package koban.format.tiled;

import java.util.LinkedHashMap;
import java.util.Map;
import koban.fields.ChoiceType;
import koban.fields.Field;
import koban.fields.FieldType;
import koban.fields.FieldValues;
import koban.fields.Fields;
import koban.fields.FlagType;
import koban.fields.TextType;
import koban.fields.WholeType;
import koban.fields.Written;
import koban.format.MapYaml;
import koban.format.text.Numbers;
import koban.format.text.Words;
import koban.format.writing.Canonical;
import koban.geometry.Area;
import koban.map.Feature;
import koban.map.FeatureArt;
import koban.map.FeatureKind;
import koban.map.Placed;
import org.jspecify.annotations.Nullable;

/** A feature as a Tiled object: its type is the object's class, and its fields are the object's properties. */
final class FeatureProperties {
    /** The class of the object that marks the start. */
    static final String START = "start";

    private FeatureProperties() {}

    /** Null where the type is no feature's. A landmark is called what its object is, unless a property names it. */
    static @Nullable Feature read(String type, String objectName, Properties properties, Area map) {
        String id = Words.folded(type);
        if (id.equals(FeatureKind.LANDMARK.id())) {
            return read(
                    Feature.Landmark.FIELDS,
                    Feature.Landmark.FIELDS.defaults().set(Feature.Landmark.NAME, objectName),
                    properties,
                    map);
        }
        for (FeatureKind kind : FeatureKind.values()) {
            if (kind.id().equals(id)) {
                return read(kind.fields(), properties, map);
            }
        }
        return null;
    }

    /** Every key that has a value, even its default, so that a designer finds them all in Tiled. */
    static Map<String, Object> of(Placed placed) {
        Map<String, Object> properties = of(placed.feature().kind().fields(), placed.feature());
        properties.putAll(of(FeatureArt.FIELDS, placed.art()));
        return properties;
    }

    static FeatureArt readArt(Properties properties, Area map) {
        return read(FeatureArt.FIELDS, properties, map);
    }

    private static <F> Map<String, Object> of(Fields<F> fields, Object record) {
        Map<String, Object> properties = new LinkedHashMap<>();
        for (Written.Entry entry : fields.write(fields.cast(record)).entries()) {
            Written value = entry.value();
            if (value instanceof Written.Bare bare) {
                properties.put(entry.key(), bare.value());
            } else if (value != null) {
                properties.put(entry.key(), value instanceof Written.Text text ? text.text() : Canonical.line(value));
            }
        }
        return properties;
    }

    private static <F> F read(Fields<F> fields, Properties properties, Area map) {
        return read(fields, fields.defaults(), properties, map);
    }

    private static <F> F read(Fields<F> fields, FieldValues<F> values, Properties properties, Area map) {
        fields.inFile().forEach(field -> read(field, values, properties, map));
        return values.build();
    }

    private static <F, T> void read(Field<F, T> field, FieldValues<F> values, Properties properties, Area map) {
        try {
            T value = value(field, properties, map);
            if (value != null) {
                field.require(value);
                values.set(field, value);
            }
        } catch (IllegalArgumentException wrong) {
            properties.leaveOut(
                    field.key(),
                    String.valueOf(wrong.getMessage()).replaceFirst("^" + field.key() + " (at \\[.*?] )?", ""));
        }
        if (field.isRequired() && !values.has(field)) {
            properties.lack(field.key());
        }
    }

    /** Tiled has numbers, switches and texts of its own. Anything else is YAML in a text. */
    @SuppressWarnings("unchecked") // Each branch gives the value of the type that it tests for.
    private static <T> @Nullable T value(Field<?, T> field, Properties properties, Area map) {
        FieldType<T> type = field.type();
        if (type instanceof FlagType) {
            return (T) properties.flag(field.key());
        }
        String text = properties.take(field.key());
        if (text == null || (text.isBlank() && !(type instanceof TextType prose && prose.isProse()))) {
            return null;
        }
        if (type instanceof WholeType whole) {
            String digits = whole.loss() ? text.strip().replaceFirst("^-", "") : text.strip();
            if (!whole.range().contains(Numbers.whole(digits))) {
                throw new IllegalArgumentException(Numbers.complaint(digits, whole.range()));
            }
            return (T) Integer.valueOf((int) Numbers.whole(digits));
        }
        if (type instanceof ChoiceType<T> choice) {
            String word = Words.match(text.strip(), choice.words());
            if (word == null) {
                throw new IllegalArgumentException(
                        "must be " + String.join(" or ", choice.words()) + ", not " + Words.quoted(text.strip()));
            }
            return choice.values().get(choice.words().indexOf(word));
        }
        return type instanceof FieldType.Textual<T> textual ? textual.parse(text) : MapYaml.readValue(field, text, map);
    }
}
