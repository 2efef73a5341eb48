package koban.format.writing;

import java.util.List;
import koban.map.Placed;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** What a map file should say, apart from how it is laid out. Equal values need no change in the text. */
sealed interface Value {
    /** A number, a switch or a fixed word. */
    record Word(String yaml) implements Value {}

    record Text(String text) implements Value {}

    /** A list; as a block, it takes a line for each item. */
    record Items(List<Value> items, boolean block) implements Value {}

    /** A mapping; as a block, it takes a line for each key. */
    record Group(List<Member> keys, boolean block) implements Value {
        /** The keys that must be written. */
        List<Member> stated() {
            return keys.stream().filter(Member::isStated).toList();
        }
    }

    /** In reading order. They stay features until printed, since there may be a hundred thousand. */
    record Features(List<Placed> placed) implements Value {}

    /** The rows of {@code grid} or of {@code costs}, made one at a time. */
    record Tiles(TileMap map, boolean costs) implements Value {
        int entry(int x, int y) {
            return costs ? map.ownCost(x, y) : map.terrain(x, y).symbol();
        }

        void appendEntry(StringBuilder out, int x, int y) {
            int entry = entry(x, y);
            if (!costs) {
                out.appendCodePoint(entry);
            } else if (entry == TileMap.TERRAIN_COST) {
                out.append('.');
            } else {
                out.append(entry);
            }
        }

        /** The separator goes between costs. */
        StringBuilder appendRow(StringBuilder out, int y, String separator) {
            String noCost = separator + ".";
            int width = map.width();
            appendEntry(out, 0, y);
            for (int x = 1; x < width; x++) {
                if (!costs) {
                    out.appendCodePoint(map.terrain(x, y).symbol());
                } else if (map.ownCost(x, y) == TileMap.TERRAIN_COST) {
                    out.append(noCost);
                } else {
                    out.append(separator).append(map.ownCost(x, y));
                }
            }
            return out;
        }

        boolean sameRow(Tiles other, int y) {
            if (map.width() != other.map.width()) {
                return false;
            }
            for (int x = 0; x < map.width(); x++) {
                if (entry(x, y) != other.entry(x, y)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public boolean equals(Object other) {
            if (!(other instanceof Tiles tiles) || costs != tiles.costs || map.height() != tiles.map.height()) {
                return false;
            }
            for (int y = 0; y < map.height(); y++) {
                if (!sameRow(tiles, y)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public int hashCode() {
            return map.area().hashCode();
        }
    }

    /**
     * One key of a group.
     *
     * @param value null where the key must be absent
     * @param implied whether leaving the key out gives this value
     */
    record Member(String name, @Nullable Value value, boolean implied) {
        boolean isStated() {
            return value != null && !implied;
        }
    }
}
