package koban.live.ground;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.TileMap;

/**
 * Finds a villager's quickest way to a tile, by A*. A crowd asks for thousands a second, so it works in flat arrays
 * that it reuses. Any thread may call it.
 */
public final class Router {
    /** Five times the most ground that chests hide on, and still only milliseconds of a tick. */
    private static final int MOST_TILES_SEARCHED = 100_000;

    /** More than one step can add to an estimate, so the buckets can form a ring. */
    private static final int BUCKETS = 2 * Walks.MAX_SLOWNESS;

    private static final Direction[] WAYS = Direction.values();
    private static final byte UNSEEN = 0;

    private final TileMap map;

    /** The length of a row, with a blocked border around the map. */
    private final int stride;

    /** 0 where blocked. */
    private final byte[] slowness;

    /** For each tile searched, 1 more than the ordinal of the step onto it. */
    private final byte[] enteredBy;

    private final Ints searched = new Ints();
    private final Ints[] frontier = Stream.generate(Ints::new).limit(BUCKETS).toArray(Ints[]::new);

    /**
     * The way to a goal, or else to the nearest tile to it that the search came upon.
     *
     * @param cutShort whether the search gave up, so that another from where this way ends may get nearer
     */
    public record Way(List<Direction> steps, int tilesSearched, boolean cutShort) {}

    private static final class Ints {
        int[] values = new int[64];
        int size;

        void push(int value) {
            if (size == values.length) {
                values = Arrays.copyOf(values, 2 * size);
            }
            values[size++] = value;
        }
    }

    public Router(TileMap map) {
        this.map = map;
        stride = map.width() + 2;
        slowness = new byte[stride * (map.height() + 2)];
        enteredBy = new byte[slowness.length];
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                Pos tile = new Pos(x, y);
                slowness[index(tile)] = (byte) (map.cost(tile) == TileMap.BLOCKED ? 0 : Walks.slowness(map, tile));
            }
        }
    }

    public TileMap map() {
        return map;
    }

    /** Both tiles must be on the map. */
    public synchronized Way between(Pos from, Pos goal) {
        int origin = index(from);
        Deque<Direction> steps = new ArrayDeque<>();
        for (int tile = search(origin, goal); tile != origin; tile -= offset(steps.getFirst())) {
            steps.addFirst(WAYS[enteredBy[tile] - 1]);
        }
        Way way = new Way(List.copyOf(steps), searched.size, searched.size == MOST_TILES_SEARCHED);
        while (searched.size > 0) {
            enteredBy[searched.values[--searched.size]] = UNSEEN;
        }
        for (Ints bucket : frontier) {
            bucket.size = 0;
        }
        return way;
    }

    /** The searched tile nearest to the goal. A bucket holds the steps that share an estimate of the whole walk. */
    private int search(int origin, Pos goal) {
        int nearest = origin;
        int least = Integer.MAX_VALUE;
        int estimate = 0;
        frontier[0].push(origin * WAYS.length);
        for (int waiting = 1; waiting > 0 && least > 0 && searched.size < MOST_TILES_SEARCHED; waiting--) {
            while (frontier[estimate % BUCKETS].size == 0) {
                estimate++;
            }
            Ints bucket = frontier[estimate % BUCKETS];
            int step = bucket.values[--bucket.size];
            int tile = step / WAYS.length;
            if (enteredBy[tile] != UNSEEN) {
                continue;
            }
            enteredBy[tile] = (byte) (step % WAYS.length + 1);
            searched.push(tile);
            int east = goal.x() + 1 - tile % stride;
            int south = goal.y() + 1 - tile / stride;
            if (east * east + south * south < least) {
                least = east * east + south * south;
                nearest = tile;
            }
            for (Direction way : WAYS) {
                int next = tile + offset(way);
                if (slowness[next] != 0 && enteredBy[next] == UNSEEN) {
                    int stepsLeftChange = way.dx() * east + way.dy() * south > 0 ? -1 : 1;
                    frontier[(estimate + slowness[next] + stepsLeftChange) % BUCKETS].push(
                            next * WAYS.length + way.ordinal());
                    waiting++;
                }
            }
        }
        return nearest;
    }

    private int offset(Direction way) {
        return way.dy() * stride + way.dx();
    }

    private int index(Pos tile) {
        return (tile.y() + 1) * stride + tile.x() + 1;
    }
}
