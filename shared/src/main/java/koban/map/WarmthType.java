package koban.map;

import java.util.List;
import java.util.Map;
import koban.fields.FieldInput;
import koban.fields.FieldType;
import koban.fields.Schemas;
import koban.fields.Written;
import org.jspecify.annotations.Nullable;

/** The distances for hot, warm and cool, or none for no hint. */
record WarmthType() implements FieldType<List<Integer>> {
    @Override
    public @Nullable List<Integer> read(FieldInput input) {
        if (input.isList() && List.of().equals(input.items("a list", "a distance"))) {
            return List.of();
        }
        int[] steps = input.wholes(3, Limits.DISTANCE, "three rising distances, such as [2, 5, 9], or [] for no hint");
        if (steps != null && (steps[0] >= steps[1] || steps[1] >= steps[2])) {
            input.error("the distances of warmth must rise from hot to warm to cool, such as [2, 5, 9]");
            return null;
        }
        return steps == null ? null : List.of(steps[0], steps[1], steps[2]);
    }

    @Override
    public Written write(List<Integer> value) {
        return Written.numbers(value.stream().mapToInt(steps -> steps).toArray());
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.object(
                "type",
                "array",
                "items",
                Schemas.whole(Limits.DISTANCE),
                "anyOf",
                List.of(Schemas.object("maxItems", 0), Schemas.object("minItems", 3, "maxItems", 3)));
    }

    @Override
    public void require(String key, List<Integer> value) {
        value.forEach(distance -> Limits.DISTANCE.require("a warmth distance", distance));
        if (!value.isEmpty() && (value.size() != 3 || value.get(0) >= value.get(1) || value.get(1) >= value.get(2))) {
            throw new IllegalArgumentException("the steps must rise from hot to warm to cool");
        }
    }
}
