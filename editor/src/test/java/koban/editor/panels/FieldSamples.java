package koban.editor.panels;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.fields.ChoiceType;
import koban.fields.Field;
import koban.fields.Fields;
import koban.format.MapYaml;
import koban.map.Feature;

/** For each declared field, a record that differs from a given one in that field. */
final class FieldSamples {
    private FieldSamples() {}

    /** By the field's key; those of a group follow its own. */
    static <R> Map<String, R> around(Fields<R> fields, R record) {
        Map<String, R> samples = new LinkedHashMap<>();
        fields.inFile().forEach(field -> add(field, record, samples));
        return samples;
    }

    private static <R, T> void add(Field<R, T> field, R record, Map<String, R> samples) {
        T now = field.of(record);
        if (field.type() instanceof Fields<T> group) {
            around(group, now == null ? group.defaults().build() : now)
                    .forEach((key, part) -> samples.put(field.key() + "." + key, field.with(record, part)));
        } else {
            samples.put(field.key(), field.with(record, other(field, now)));
        }
    }

    private static <T> T other(Field<?, T> field, T now) {
        if (field.type() instanceof ChoiceType<T> choice) {
            return choice.values().stream()
                    .filter(value -> !value.equals(now))
                    .findFirst()
                    .orElseThrow();
        }
        String next = now instanceof Integer number ? String.valueOf(number + 1) : "7";
        // The first of these that the field takes. A new type may need another.
        for (String yaml : List.of(
                field == Feature.Chest.GUARDIAN ? "oni" : next,
                "7",
                "'#c0392b'",
                "'!go'",
                "[whetstone, rice-cake]",
                "true",
                "false",
                "[2, 1]",
                "[2, 4]",
                "[1, 4, 7]",
                "[1, 0, 2, 2]",
                "{knife: {kind: scroll, name: Knife, effect: mend, amount: 4, text: 'Heals {n}.'}}",
                "{crab: {name: Crab, hp: 120, round: [brace, jab], look: golem}}",
                "[{item: pearl}]")) {
            try {
                T value = MapYaml.readValue(field, yaml, EveryFieldTest.PLAIN.area());
                if (value != null && !value.equals(now)) {
                    return value;
                }
            } catch (IllegalArgumentException notOfThisType) {
                // The next may suit it.
            }
        }
        throw new AssertionError("no sample suits " + field.key());
    }
}
