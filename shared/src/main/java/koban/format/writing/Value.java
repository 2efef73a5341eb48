package koban.format.writing;

import java.util.List;
import koban.map.Placed;
import koban.map.Terrain;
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
        String row(int y, String separator) {
            return costs ? costRow(y, separator) : gridRow(y);
        }

        private String gridRow(int y) {
            int[] symbols = new int[map.width()];
            Terrain[] terrains = map.palette().all().toArray(new Terrain[0]);
            for (int x = 0; x < symbols.length; x++) {
                symbols[x] = terrains[map.terrainIndex(x, y)].symbol();
            }
            return new String(symbols, 0, symbols.length);
        }

        /** Most tiles have no cost of their own, so those between two that have are written at once. */
        private String costRow(int y, String separator) {
            int step = separator.length() + 1;
            String dots = (separator + ".").repeat(map.width());
            StringBuilder out = new StringBuilder(2 * dots.length());
            int written = 0;
            for (int x = 0; x < map.width(); x++) {
                int cost = map.ownCost(x, y);
                if (cost != TileMap.TERRAIN_COST) {
                    out.append(dots.substring(written * step, (x + 1) * step - 1))
                            .append(cost);
                    written = x + 1;
                }
            }
            return out.append(dots.substring(written * step)).substring(separator.length());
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
