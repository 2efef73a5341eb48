package koban.live;

import koban.geometry.Pos;

/**
 * A chest claimed.
 *
 * @param chest its number, from 1
 * @param tick the ticks since the hunt began
 */
public record Find(int chest, Pos at, Viewer finder, Loot loot, int tick) {
    Find withoutName() {
        return new Find(chest, at, Viewer.HIDDEN, loot, tick);
    }
}
