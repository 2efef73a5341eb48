package koban.analysis.solver;

import java.util.Arrays;
import java.util.List;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.map.Placed;
import koban.map.RouteEffects;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * A map as the searches need it: costs in one flat array with a wall around it, and its stops.
 *
 * <p>A stop is a place where a route has something to decide: the treasure, each one-time tile that changes the energy
 * or the position, and each key, gate and portal. So are home (standing on the start) and the landing of each portal.
 * Those are never entered, so a feature on their tile is a stop of its own.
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
        SETBACK,
        KEY,
        GATE,
        PORTAL,
        LANDING
    }

    private final Bands bands;
    private final char[] cells;
    private final int[] tiles;
    private final Kind[] kinds;
    private final int[] amounts;

    /** The stop at which a setback or a portal leaves the avatar. */
    private final int[] landings;

    /** The colour of a key or a gate. */
    private final int[] locks;

    private final int[] firstWithLock = new int[KeyColor.values().length];

    /** The stops after home and before this one can be entered, and are in reading order. */
    private final int firstLanding;

    private final int[] ranks;

    private int stops;

    /** With no treasure, nothing ends a route. */
    Grid(TileMap map, @Nullable Pos treasure, Budget budget) {
        bands = new Bands(map.area());
        cells = new char[bands.size()];
        for (int y = 0; y < map.height(); y++) {
            budget.spend(map.width());
            copyRow(map, y);
        }
        var features = map.features();
        tiles = new int[2 * features.size() + 1];
        kinds = new Kind[tiles.length];
        amounts = new int[tiles.length];
        landings = new int[tiles.length];
        locks = new int[tiles.length];
        tiles[HOME] = tile(map.start().x(), map.start().y());
        kinds[HOME] = Kind.HOME;
        stops = 1;
        for (Placed placed : features) {
            consider(placed.at(), placed.feature(), placed.at().equals(treasure));
        }
        firstLanding = stops;
        ranks = new int[firstLanding];
        Arrays.setAll(ranks, stop -> bands.rank(tiles[stop]));
        for (int portal = HOME; portal < firstLanding; portal++) {
            if (kinds[portal] == Kind.PORTAL) {
                tiles[stops] = landings[portal];
                kinds[stops] = Kind.LANDING;
                landings[portal] = stops++;
            }
        }
    }

    private void copyRow(TileMap map, int y) {
        for (int x = 0, tile = tile(0, y); x < map.width(); x++, tile = beside(tile, Bands.RIGHT)) {
            cells[tile] = (char) Math.max(WALL, map.cost(x, y));
        }
    }

    /** Adds the feature's stop, if it has one. */
    private void consider(Pos at, Feature feature, boolean buried) {
        int tile = tile(at.x(), at.y());
        if (cells[tile] == WALL) {
            return;
        }
        if (buried) {
            kinds[stops] = Kind.TREASURE;
        } else {
            feature.affect(new NextStop());
        }
        if (kinds[stops] != null) {
            cells[tile] |= STOP_FLAG;
            tiles[stops++] = tile;
        }
    }

    private final class NextStop implements RouteEffects {
        @Override
        public void gains(int energy) {
            amounts[stops] = energy;
            kinds[stops] = energy > 0 ? Kind.BONUS : null;
        }

        @Override
        public void loses(int energy, boolean backToStart) {
            amounts[stops] = energy;
            kinds[stops] = backToStart ? Kind.SETBACK : energy > 0 ? Kind.PENALTY : null;
        }

        @Override
        public void unlocks(KeyColor color) {
            locked(color, Kind.KEY);
        }

        @Override
        public void needsKey(KeyColor color) {
            locked(color, Kind.GATE);
        }

        /** The landing is noted as a tile, until its stop has a number. */
        @Override
        public void leadsTo(Pos landing) {
            landings[stops] = tile(landing.x(), landing.y());
            kinds[stops] = Kind.PORTAL;
        }

        private void locked(KeyColor color, Kind kind) {
            kinds[stops] = kind;
            locks[stops] = color.ordinal();
            if (firstWithLock[color.ordinal()] == HOME) {
                firstWithLock[color.ordinal()] = stops;
            }
        }
    }

    int size() {
        return cells.length;
    }

    int tile(int x, int y) {
        return bands.tile(x, y);
    }

    int beside(int tile, int side) {
        return bands.beside(tile, side);
    }

    /** The tile from which a step to a side enters this one. */
    int behind(int tile, int side) {
        return bands.beside(tile, side ^ 1);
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
        return Arrays.binarySearch(ranks, HOME + 1, firstLanding, bands.rank(tile));
    }

    int stops() {
        return stops;
    }

    int firstLanding() {
        return firstLanding;
    }

    /** Whether it pays to work out everything about every stop. */
    boolean hasFewStops() {
        return firstLanding <= FEW_STOPS;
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

    boolean hasAny(Kind... wanted) {
        return Arrays.stream(kinds, 0, stops).anyMatch(List.of(wanted)::contains);
    }

    /** The energy after the first entry to a stop. At 0 or below no further move can be paid for. */
    int afterFirstEntry(int stop, int energy, int cap) {
        return kinds[stop] == Kind.BONUS ? Math.min(cap, energy + amounts[stop]) : energy - amounts[stop];
    }

    /** Where entering a stop leaves the avatar. */
    int landing(int stop, boolean first) {
        return kinds[stop] == Kind.PORTAL || (first && kinds[stop] == Kind.SETBACK) ? landings[stop] : stop;
    }

    /** The key that a stop gives, as a set. */
    int keyAt(int stop) {
        return kinds[stop] == Kind.KEY ? 1 << locks[stop] : 0;
    }

    /** Whether a stop lets in an avatar with a set of keys. */
    boolean admits(int stop, int keys) {
        return kinds[stop] != Kind.GATE || (keys & 1 << locks[stop]) != 0;
    }

    /** The one stop that stands for all the keys and gates of a colour. Any other stands for itself. */
    int spokesman(int stop) {
        return kinds[stop] == Kind.KEY || kinds[stop] == Kind.GATE ? firstWithLock[locks[stop]] : stop;
    }
}
