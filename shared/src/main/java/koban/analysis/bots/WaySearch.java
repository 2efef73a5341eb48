package koban.analysis.bots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import koban.geometry.Area;
import koban.geometry.Direction;
import koban.geometry.Pos;

/**
 * Dijkstra's search, one tile at a time, so that it costs only as much as is asked of it. A tile's price is the same
 * from every side, so the first way that reaches a tile is the cheapest, and one byte a tile is enough.
 */
final class WaySearch {
    static final int BARRED = -1;

    /** The price of a tile that a way may end on, but not pass through. */
    static final int DEAD_END = -2;

    private static final int AXIS_BITS = 11;
    private static final int AXIS = (1 << AXIS_BITS) - 1;
    private static final int ROUNDS = 32;
    private static final Direction[] WAYS = Direction.values();

    /** What entering a tile of the map counts for: up to some millions, {@link #BARRED} or {@link #DEAD_END}. */
    interface Prices {
        int of(int x, int y);
    }

    private final Area area;

    /** The round in which a tile was reached, above two bits for the step that entered it. */
    private final byte[] marks;

    private long[] heap = new long[64];
    private int size;
    private int round;
    private long current;
    private Pos origin = Pos.ORIGIN;
    private Prices prices = (x, y) -> BARRED;

    WaySearch(Area area) {
        this.area = area;
        marks = new byte[area.width() * area.height()];
    }

    void start(Pos from, Prices newPrices) {
        if (++round == ROUNDS) {
            Arrays.fill(marks, (byte) 0);
            round = 1;
        }
        origin = from;
        prices = newPrices;
        size = 0;
        marks[from.y() * area.width() + from.x()] = (byte) (round << 2);
        spread(from.x(), from.y(), 0);
    }

    /** Moves on to the next cheapest tile, which is never the origin; false when there is none. */
    boolean advance() {
        if (size == 0) {
            return false;
        }
        current = pop();
        spread(x(), y(), price());
        return true;
    }

    int x() {
        return (int) current & AXIS;
    }

    int y() {
        return (int) (current >> AXIS_BITS) & AXIS;
    }

    /** The sum of the prices on the way to the current tile. */
    long price() {
        return current >>> (2 * AXIS_BITS);
    }

    boolean hasReached(Pos tile) {
        return marks[tile.y() * area.width() + tile.x()] >> 2 == round;
    }

    /** From the origin to a tile that has been reached, both included. */
    List<Pos> wayTo(Pos target) {
        List<Pos> way = new ArrayList<>();
        Pos at = target;
        while (!at.equals(origin)) {
            way.add(at);
            Direction entered = WAYS[marks[at.y() * area.width() + at.x()] & 3];
            at = at.plus(-entered.dx(), -entered.dy());
        }
        way.add(origin);
        Collections.reverse(way);
        return way;
    }

    private void spread(int fromX, int fromY, long paid) {
        for (Direction way : WAYS) {
            int x = fromX + way.dx();
            int y = fromY + way.dy();
            if (area.contains(x, y) && marks[y * area.width() + x] >> 2 != round) {
                int price = prices.of(x, y);
                if (price != BARRED) {
                    marks[y * area.width() + x] = (byte) (round << 2 | way.ordinal());
                }
                if (price >= 0) {
                    push((paid + price) << (2 * AXIS_BITS) | (long) y << AXIS_BITS | x);
                }
            }
        }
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
            int lesser = heap[child + 1] < heap[child] ? child + 1 : child;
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
