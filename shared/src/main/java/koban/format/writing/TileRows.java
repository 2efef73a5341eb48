package koban.format.writing;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import koban.fields.Written;
import koban.map.TileMap;

/** The rows of {@code grid} or of {@code costs}, made one at a time. */
record TileRows(TileMap map, boolean costs) implements Written {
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

    Stream<String> rows() {
        return IntStream.range(0, map.height()).mapToObj(y -> row(y, " "));
    }

    /** The separator goes between costs. */
    String row(int y, String separator) {
        StringBuilder out = new StringBuilder();
        for (int x = 0; x < map.width(); x++) {
            appendEntry(costs && x > 0 ? out.append(separator) : out, x, y);
        }
        return out.toString();
    }

    boolean sameRow(TileRows other, int y) {
        return map.width() == other.map.width()
                && IntStream.range(0, map.width()).allMatch(x -> entry(x, y) == other.entry(x, y));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TileRows rows
                && costs == rows.costs
                && map.area().equals(rows.map.area())
                && IntStream.range(0, map.height()).allMatch(y -> sameRow(rows, y));
    }

    @Override
    public int hashCode() {
        return map.area().hashCode();
    }
}
