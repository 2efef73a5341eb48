package koban.fields;

import java.util.Map;
import koban.geometry.Area;
import org.jspecify.annotations.Nullable;

/** A rectangle of the map. It follows its tiles when they are moved. */
public record AreaType(Range limits) implements FieldType<Area> {
    @Override
    public @Nullable Area read(FieldInput input) {
        int[] numbers = input.wholes(4, limits, "[x, y, width, height]");
        Area map = input.map();
        if (numbers == null || map == null) {
            return null;
        }
        Area typed = new Area(numbers[0], numbers[1], numbers[2], numbers[3]);
        Area onMap = map.intersection(typed);
        String size = map.width() + " by " + map.height();
        if (onMap.isEmpty()) {
            input.error(input.name() + " holds no tile of this " + size + " map; it must be [x, y, width, height]");
            return null;
        }
        if (!onMap.equals(typed)) {
            input.warning(input.name() + " reaches past this " + size + " map, so only the part on the map counts");
        }
        return onMap;
    }

    @Override
    public Written write(Area value) {
        return Written.numbers(value.x(), value.y(), value.width(), value.height());
    }

    @Override
    public Map<String, Object> schema() {
        return Schemas.wholes(4, limits);
    }

    @Override
    public void require(String key, Area value) {
        if (value.isEmpty()) {
            throw new IllegalArgumentException(key + " must hold at least one tile");
        }
    }

    @Override
    public @Nullable Area moved(Area value, Relocation move) {
        return move.of(value);
    }
}
