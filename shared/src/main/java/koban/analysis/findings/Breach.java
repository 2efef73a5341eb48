package koban.analysis.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import koban.geometry.Direction;
import koban.geometry.Pos;
import koban.map.TileMap;

/** Finds the fewest walls to open between the start and a tile, going round the treasure, portals and shut gates. */
final class Breach {
    private final TileMap map;
    private final Pos target;
    private final Access access;
    private final byte[] enteredBy;

    // The walls met on the way wait until every tile behind fewer of them has been left.
    private final int[] queue;
    private int head;
    private int tail;
    private final List<Pos> walls = new ArrayList<>();

    private Breach(TileMap map, Pos target) {
        this.map = map;
        this.target = target;
        access = new Access(map);
        enteredBy = new byte[map.width() * map.height()];
        queue = new int[enteredBy.length + access.arrivals.size()];
    }

    /** Empty where those leave no way at all. */
    static List<Pos> wallsBetween(TileMap map, Pos target) {
        return new Breach(map, target).search();
    }

    private List<Pos> search() {
        access.arrivals.forEach(at -> queue[tail++] = number(at));
        while (head < tail && enteredBy[number(target)] == 0) {
            int tile = queue[head++];
            leave(new Pos(tile % map.width(), tile / map.width()));
            if (head == tail) {
                walls.forEach(wall -> queue[tail++] = number(wall));
                walls.clear();
            }
        }
        return enteredBy[number(target)] == 0 ? List.of() : wallsOnWay();
    }

    private void leave(Pos from) {
        for (Direction side : Direction.ALL) {
            Pos next = from.step(side);
            if (map.area().contains(next)
                    && enteredBy[number(next)] == 0
                    && (next.equals(target) || access.leadsOn(next))) {
                enteredBy[number(next)] = (byte) (side.ordinal() + 1);
                if (map.cost(next) == TileMap.BLOCKED) {
                    walls.add(next);
                } else {
                    queue[tail++] = number(next);
                }
            }
        }
    }

    private List<Pos> wallsOnWay() {
        List<Pos> onWay = new ArrayList<>();
        Set<Pos> arrivals = Set.copyOf(access.arrivals);
        Pos at = target;
        do {
            if (map.cost(at) == TileMap.BLOCKED) {
                onWay.add(at);
            }
            Direction side = Direction.ALL.get(enteredBy[number(at)] - 1);
            at = at.plus(-side.dx(), -side.dy());
        } while (!arrivals.contains(at));
        return onWay;
    }

    private int number(Pos at) {
        return at.y() * map.width() + at.x();
    }
}
