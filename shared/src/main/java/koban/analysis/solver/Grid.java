package koban.analysis.solver;

import java.util.Arrays;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.TileMap;

/**
 * A map as the searches need it: costs in one flat array with a wall around it, and its stops.
 *
 * <p>A stop is a place where a route has something to decide: home (standing on the start), the treasure, and each
 * one-time tile that changes the energy or the position. Home is never entered, so a feature on the start is a stop of
 * its own.
 */
final class Grid {
    static final int HOME = 0;
    static final int WALL = 0;

    /** Set in the cell of a stop, above its cost. */
    static final char STOP_FLAG = 0x8000;

    private static final int FEW_STOPS = 16;

    enum Kind {
        HOME,
        TREASURE,
        BONUS,
        PENALTY,
        /** A penalty that sends back to the start. */
        PORTAL
    }

    /** What to add to a tile's number for each of {@link Direction#ALL}. */
    final int[] sides;

    private final int stride;
    private final char[] cells;
    private final int[] tiles;
    private final Kind[] kinds;
    private final int[] amounts;
    private int stops;

    Grid(TileMap map, Budget budget) {
        stride = map.width() + 1;
        sides = Direction.ALL.stream()
                .mapToInt(side -> side.dy() * stride + side.dx())
                .toArray();
        cells = new char[stride * (map.height() + 2)];
        for (int y = 0; y < map.height(); y++) {
            budget.spend(map.width());
            copyRow(map, y);
        }
        var features = map.features();
        tiles = new int[features.size() + 1];
        kinds = new Kind[tiles.length];
        amounts = new int[tiles.length];
        tiles[HOME] = tile(map.start().x(), map.start().y());
        kinds[HOME] = Kind.HOME;
        stops = 1;
        for (Placed placed : features) {
            consider(placed.at(), placed.feature());
        }
    }

    private void copyRow(TileMap map, int y) {
        int first = tile(0, y);
        for (int x = 0; x < map.width(); x++) {
            cells[first + x] = (char) Math.max(WALL, map.cost(x, y));
        }
    }

    /** Adds the feature's stop, if it changes the energy or the position. */
    private void consider(Pos at, Feature feature) {
        Kind kind = switch (feature.kind()) {
            case TREASURE -> Kind.TREASURE;
            case BONUS -> Kind.BONUS;
            case PENALTY -> ((Feature.Penalty) feature).toStart() ? Kind.PORTAL : Kind.PENALTY;
            case CHEST, RUIN, LANDMARK, SIGN, MOUND, KEY, GATE, PORTAL -> null;
        };
        int amount = feature instanceof Feature.Bonus bonus
                ? bonus.energy()
                : feature instanceof Feature.Penalty penalty ? penalty.energy() : 0;
        if (kind != null && (amount > 0 || kind == Kind.TREASURE || kind == Kind.PORTAL)) {
            add(at, kind, amount);
        }
    }

    private void add(Pos at, Kind kind, int amount) {
        int tile = tile(at.x(), at.y());
        if (cells[tile] != WALL) {
            cells[tile] |= STOP_FLAG;
            tiles[stops] = tile;
            kinds[stops] = kind;
            amounts[stops++] = amount;
        }
    }

    int size() {
        return cells.length;
    }

    int tile(int x, int y) {
        return (y + 1) * stride + x;
    }

    /** The cost of entering a tile, or {@link #WALL}. */
    int cost(int tile) {
        return cells[tile] & ~STOP_FLAG;
    }

    /** A tile's cost, with the {@link #STOP_FLAG} where it is a stop. */
    char cell(int tile) {
        return cells[tile];
    }

    void copyCells(char[] into) {
        System.arraycopy(cells, 0, into, 0, cells.length);
    }

    boolean isStop(int tile) {
        return cells[tile] >= STOP_FLAG;
    }

    int stopAt(int tile) {
        return Arrays.binarySearch(tiles, HOME + 1, stops, tile);
    }

    int stops() {
        return stops;
    }

    /** Whether it pays to work out everything about every stop. */
    boolean hasFewStops() {
        return stops <= FEW_STOPS;
    }

    int tileOf(int stop) {
        return tiles[stop];
    }

    Kind kind(int stop) {
        return kinds[stop];
    }

    /** The energy that a stop gives or takes. */
    int amount(int stop) {
        return amounts[stop];
    }

    boolean has(Kind kind) {
        return Arrays.asList(kinds).contains(kind);
    }

    /** The energy after the first entry to a stop. At 0 or below no further move can be paid for. */
    int afterFirstEntry(int stop, int energy, int cap) {
        return kinds[stop] == Kind.BONUS ? Math.min(cap, energy + amounts[stop]) : energy - amounts[stop];
    }

    /** Where the first entry to a stop leaves the avatar. */
    int landing(int stop) {
        return kinds[stop] == Kind.PORTAL ? HOME : stop;
    }
}
