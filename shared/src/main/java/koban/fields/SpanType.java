package koban.fields;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The least and the most of something. One number stands for exactly that many. */
public record SpanType(Range limits) implements FieldType<Range> {
    @Override
    public @Nullable Range read(FieldInput input) {
        if (!input.isList()) {
            Integer exactly = input.whole(limits);
            return exactly == null ? null : new Range(exactly, exactly);
        }
        int[] ends = input.wholes(2, limits, "[least, most]");
        if (ends != null && ends[0] > ends[1]) {
            input.error(input.name() + " must be [least, most]; write [" + ends[1] + ", " + ends[0] + "]");
            return null;
        }
        return ends == null ? null : new Range(ends[0], ends[1]);
    }

    @Override
    public Written write(Range value) {
        return Written.numbers(value.min(), value.max());
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.and(
                Schemas.wholes(2, limits),
                "type",
                List.of("array", "integer"),
                "minimum",
                limits.min(),
                "maximum",
                limits.max());
    }

    @Override
    public void require(String key, Range value) {
        limits.require(key, value.min());
        limits.require(key, value.max());
    }
}
