package koban.analysis.bots;

import java.util.List;
import koban.geometry.Direction;
import koban.geometry.Pos;

/**
 * A walk over known ground.
 *
 * @param tiles from the avatar's tile to the target, both included
 * @param cost the energy for its steps and for the penalties that are known to lie on it
 */
public record Way(List<Pos> tiles, long cost) {
    public Way {
        tiles = List.copyOf(tiles);
    }

    /** The step that leaves the tile at this place, counted from 0. */
    public Direction move(int step) {
        return between(tiles.get(step), tiles.get(step + 1));
    }

    static Direction between(Pos from, Pos neighbour) {
        if (from.x() == neighbour.x()) {
            return neighbour.y() < from.y() ? Direction.UP : Direction.DOWN;
        }
        return neighbour.x() < from.x() ? Direction.LEFT : Direction.RIGHT;
    }
}
