package koban.fields;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A whole number. One that is a {@code loss} may be typed with a minus. */
public record WholeType(Range range, boolean loss) implements FieldType<Integer> {
    @Override
    public @Nullable Integer read(FieldInput input) {
        return loss ? input.loss(range) : input.whole(range);
    }

    @Override
    public Written write(Integer value) {
        return new Written.Bare(value);
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.whole(loss ? new Range(-range.max(), range.max()) : range);
    }

    @Override
    public void require(String key, Integer value) {
        range.require(key, value);
    }

    public static WholeType of(Range range) {
        return new WholeType(range, false);
    }
}
