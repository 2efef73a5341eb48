package koban.rules.explore;

import java.util.List;
import koban.geometry.Pos;
import koban.map.TileMap;

/**
 * The mounds that one avatar still suspects, as a bit for each of the map's mounds in reading order.
 *
 * @param fitting those that agree with the warmth of every tile visited
 * @param crossedOut those that pieces of the treasure map have ruled out
 */
public record Suspects(long fitting, long crossedOut) {
    public static Suspects allOf(TileMap map) {
        return new Suspects(
                map.mounds().isEmpty() ? 0 : -1L >>> (Long.SIZE - map.mounds().size()), 0);
    }

    public boolean isPossible(int mound) {
        return ((fitting & ~crossedOut) >>> mound & 1) != 0;
    }

    public boolean isCrossedOut(int mound) {
        return (crossedOut >>> mound & 1) != 0;
    }

    public Suspects crossingOut(int mound) {
        return new Suspects(fitting, crossedOut | 1L << mound);
    }

    /** Once a tile has shown its warmth. */
    public Suspects feeling(TileMap map, Pos at, Pos treasure) {
        List<Integer> distances = map.settings().warmth();
        if (fitting == 0 || distances.isEmpty()) {
            return this;
        }
        Warmth felt = Warmth.at(at.stepsTo(treasure), distances);
        long left = fitting;
        for (long unread = fitting; unread != 0; unread &= unread - 1) {
            if (Warmth.at(at.stepsTo(map.mounds().get(Long.numberOfTrailingZeros(unread))), distances) != felt) {
                left ^= Long.lowestOneBit(unread);
            }
        }
        return left == fitting ? this : new Suspects(left, crossedOut);
    }
}
