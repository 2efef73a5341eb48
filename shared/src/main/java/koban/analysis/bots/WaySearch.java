package koban.analysis.bots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import koban.geometry.Area;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.KeyColor;
import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's search from an avatar, one tile at a time, so that it costs only as much as is asked of it. It goes through
 * the portals that the player knows, and through a gate once it has passed the key: each set of keys picked up on the
 * way has a copy of the map to itself, and a <i>node</i> is a tile of one such copy.
 *
 * <p>A tile's price is the same from every side, so the first way that enters a node is the cheapest, and one byte a
 * node is enough.
 */
final class WaySearch {
    static final int BARRED = -1;
    static final int NO_NODE = -1;

    private static final int AXIS_BITS = 11;
    private static final int AXIS = (1 << AXIS_BITS) - 1;
    private static final int TILE_BITS = 2 * AXIS_BITS;
    private static final int NODE_BITS = TILE_BITS + KeyColor.values().length;
    /** Thousands of times what an avatar can hold, and the most that fits beside a node in the heap. */
    private static final long DEAREST = Long.MAX_VALUE >> NODE_BITS;

    private static final int ROUNDS = 32;
    private static final Direction[] WAYS = Direction.values();

    /** What entering a tile of the map counts for, were its gate open: up to some millions, or {@link #BARRED}. */
    interface Prices {
        int of(int x, int y);
    }

    private final Area area;
    /** By set of keys: the round in which a tile was entered, above two bits for the step that entered it. */
    private final byte[] @Nullable [] marks = new byte[1 << KeyColor.values().length][];
    /** The node before each that was entered from the origin, a key or a portal, where the step does not tell it. */
    private final Map<Integer, Integer> leaps = new HashMap<>();

    private long[] heap = new long[64];
    private int size;
    private int round;
    private long current;
    private PlayerView view;
    private Prices prices = (x, y) -> BARRED;

    WaySearch(PlayerView view) {
        this.view = view;
        area = view.area();
    }

    /** Only a search that {@code comesBack} finds the tile that it starts from, by stepping off it and on again. */
    void start(PlayerView now, Prices newPrices, boolean comesBack) {
        if (++round == ROUNDS) {
            Arrays.stream(marks).filter(Objects::nonNull).forEach(copy -> Arrays.fill(copy, (byte) 0));
            round = 1;
        }
        view = now;
        prices = newPrices;
        size = 0;
        leaps.clear();
        Pos from = now.at();
        if (!comesBack) {
            marks(0)[from.y() * area.width() + from.x()] = (byte) (round << 2);
        }
        spread(from.x(), from.y(), 0, 0, NO_NODE, true);
    }

    /** Moves on to the next cheapest node; false when there is none. */
    boolean advance() {
        while (size > 0) {
            current = pop();
            int keys = node() >> TILE_BITS;
            Feature feature = view.feature(x(), y());
            if (feature instanceof Feature.Portal portal) {
                spread(portal.to().x(), portal.to().y(), keys, price(), node(), true);
            } else if (feature instanceof Feature.Key key && !view.isSpent(x(), y())) {
                spread(x(), y(), keys | bit(key.color()), price(), node(), true);
            } else if (feature instanceof Feature.Gate gate
                    && (keys & bit(gate.color())) == 0
                    && !view.isSpent(x(), y())) {
                continue;
            } else {
                spread(x(), y(), keys, price(), node(), false);
            }
            return true;
        }
        return false;
    }

    int node() {
        return (int) current & ((1 << NODE_BITS) - 1);
    }

    int x() {
        return (int) current & AXIS;
    }

    int y() {
        return (int) (current >> AXIS_BITS) & AXIS;
    }

    /** The sum of the prices on the way to the current node. */
    long price() {
        return current >>> NODE_BITS;
    }

    /** The steps to a node that this search has come to. */
    List<Way.Stride> stridesTo(int target) {
        List<Way.Stride> strides = new ArrayList<>();
        for (int node = target; node != NO_NODE; ) {
            Pos at = new Pos(node & AXIS, (node >> AXIS_BITS) & AXIS);
            Direction move = WAYS[marks(node >> TILE_BITS)[at.y() * area.width() + at.x()] & 3];
            strides.add(new Way.Stride(move, at, endOfStep(view, at)));
            node = leaps.getOrDefault(node, node - (move.dy() << AXIS_BITS) - move.dx());
        }
        Collections.reverse(strides);
        return strides;
    }

    /** Where, by what the player knows, a step onto a tile ends. */
    static Pos endOfStep(PlayerView view, Pos entered) {
        return view.feature(entered.x(), entered.y()) instanceof Feature.Portal portal ? portal.to() : entered;
    }

    private void spread(int fromX, int fromY, int keys, long paid, int before, boolean leap) {
        byte[] copy = marks(keys);
        for (int open = openSides(copy, fromX, fromY); open != 0; open &= open - 1) {
            Direction way = WAYS[Integer.numberOfTrailingZeros(open)];
            int x = fromX + way.dx();
            int y = fromY + way.dy();
            int price = prices.of(x, y);
            if (price != BARRED && paid + price <= DEAREST) {
                int node = keys << TILE_BITS | y << AXIS_BITS | x;
                copy[y * area.width() + x] = (byte) (round << 2 | way.ordinal());
                push((paid + price) << NODE_BITS | node);
                if (leap) {
                    leaps.put(node, before);
                }
            }
        }
    }

    /** A bit for each way to a tile of the map that this round has not entered. */
    private int openSides(byte[] copy, int x, int y) {
        int tile = y * area.width() + x;
        return (y > 0 ? isOpen(copy[tile - area.width()]) << Direction.UP.ordinal() : 0)
                | (y + 1 < area.height() ? isOpen(copy[tile + area.width()]) << Direction.DOWN.ordinal() : 0)
                | (x > 0 ? isOpen(copy[tile - 1]) << Direction.LEFT.ordinal() : 0)
                | (x + 1 < area.width() ? isOpen(copy[tile + 1]) << Direction.RIGHT.ordinal() : 0);
    }

    /** 1 for the mark of an earlier round, and otherwise 0. */
    private int isOpen(byte mark) {
        return ((mark >> 2) - round) >>> 31;
    }

    private byte[] marks(int keys) {
        byte[] copy = marks[keys];
        if (copy == null) {
            copy = new byte[area.width() * area.height()];
            marks[keys] = copy;
        }
        return copy;
    }

    private static int bit(KeyColor color) {
        return 1 << color.ordinal();
    }

    private void push(long entry) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, size * 2);
        }
        int hole = size++;
        while (hole > 0 && heap[(hole - 1) >> 1] > entry) {
            heap[hole] = heap[(hole - 1) >> 1];
            hole = (hole - 1) >> 1;
        }
        heap[hole] = entry;
    }

    private long pop() {
        long least = heap[0];
        long last = heap[--size];
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            // By the sign and not by a branch, which would be guessed wrong half of the time.
            int lesser = child + (int) ((heap[child + 1] - heap[child]) >>> 63);
            if (heap[lesser] >= last) {
                break;
            }
            heap[hole] = heap[lesser];
            hole = lesser;
        }
        heap[hole] = last;
        return least;
    }
}
