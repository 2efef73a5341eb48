package koban.fields;

import java.util.Map;
import koban.geometry.Area;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/** A tile of the map. It follows that tile when tiles are moved. */
public record PositionType(Range coordinate) implements FieldType<Pos> {
    @Override
    public @Nullable Pos read(FieldInput input) {
        return read(input, input.name());
    }

    @Override
    public Written write(Pos value) {
        return Written.numbers(value.x(), value.y());
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.wholes(2, coordinate);
    }

    @Override
    public Pos moved(Pos value, Relocation move) {
        return move.of(value);
    }

    /** {@code owner} is what a message says is off the map. */
    public @Nullable Pos read(FieldInput input, String owner) {
        Area map = input.map();
        int[] xy =
                input.wholes(2, map == null ? coordinate : new Range(-Integer.MAX_VALUE, Integer.MAX_VALUE), "[x, y]");
        Pos at = xy == null ? null : new Pos(xy[0], xy[1]);
        if (at != null && map != null && !map.contains(at)) {
            input.error(owner + " at " + at + " is off the map; x runs from 0 to " + (map.width() - 1)
                    + " and y from 0 to " + (map.height() - 1));
            return null;
        }
        return at;
    }
}
