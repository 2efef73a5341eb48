package koban.live.ground;

import java.util.Arrays;
import java.util.PriorityQueue;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.TileMap;

/** How long a villager needs to reach the tiles of a map. It reuses its memory, so it serves one thread. */
public final class Walks {
    /** Costs run to 9,999, and a viewer whose villager needed an hour for a step would leave. */
    static final int MAX_SLOWNESS = 16;

    private final TileMap map;
    private final int[] efforts;

    /** Is shown tiles from the nearest outward. */
    @FunctionalInterface
    interface Visitor {
        /** Whether to stop here. The effort is the walk's length, counted in steps onto tiles of cost 1. */
        boolean stopsAt(Pos tile, int effort);
    }

    Walks(TileMap map) {
        this.map = map;
        this.efforts = new int[map.width() * map.height()];
    }

    /** How many times longer a step onto a walkable tile takes than one onto a tile of cost 1. */
    public static int slowness(TileMap map, Pos tile) {
        return Math.min(map.cost(tile), MAX_SLOWNESS);
    }

    /** Whether the tile is in a straight line's range of another. */
    public static boolean within(Pos a, Pos b, int range) {
        return squaredDistance(a, b) <= range * range;
    }

    public static int squaredDistance(Pos a, Pos b) {
        int dx = a.x() - b.x();
        int dy = a.y() - b.y();
        return dx * dx + dy * dy;
    }

    void explore(Pos from, Visitor visitor) {
        Arrays.fill(efforts, Integer.MAX_VALUE);
        PriorityQueue<Long> frontier = new PriorityQueue<>();
        reach(from, 0, frontier);
        while (!frontier.isEmpty()) {
            int index = frontier.poll().intValue();
            Pos tile = new Pos(index % map.width(), index / map.width());
            if (visitor.stopsAt(tile, efforts[index])) {
                return;
            }
            for (Direction way : Direction.ALL) {
                Pos next = tile.step(way);
                // A step's price depends only on the tile entered, so the first way to a tile is the quickest.
                if (map.cost(next) != TileMap.BLOCKED && efforts[index(next)] == Integer.MAX_VALUE) {
                    reach(next, efforts[index] + slowness(map, next), frontier);
                }
            }
        }
    }

    private void reach(Pos tile, int effort, PriorityQueue<Long> frontier) {
        efforts[index(tile)] = effort;
        frontier.add((long) effort << Integer.SIZE | index(tile));
    }

    private int index(Pos tile) {
        return tile.y() * map.width() + tile.x();
    }
}
