package koban.analysis.solver;

import koban.geometry.Direction;

/**
 * Spreads from a stop over the tiles that are no stops, and meets the other stops nearest first. Nearly all the time on
 * a large map is spent here, so it keeps its marks in the array of costs, and leaves tiles in batches: the reads from
 * memory then overlap, and wait for no branch.
 */
final class Flood {
    static final int NO_STOP = -1;

    /** Set in the cell of a tile that has been entered, whose cost then gives way to the side that it was entered by. */
    private static final int ENTERED = 0x4000;

    private static final int BATCH = 256;

    private final Grid grid;
    private final Bearings bearings;
    private final TileQueue queue = new TileQueue();
    private final char[] cells;

    /** Tiles about to be entered, each above two bits for its side. */
    private final int[] batch = new int[BATCH];

    private int fresh;

    private int origin;
    private int radius;
    private long reach;

    // Putting back only what it entered keeps a small flood cheap on a large map. One that outgrows this list is
    // cleared with one copy of the whole grid.
    private final int[] entered;
    private int enteredCount;

    Flood(Grid grid, Bearings bearings) {
        this.grid = grid;
        this.bearings = bearings;
        cells = new char[grid.size()];
        entered = new int[grid.size() / 32];
        grid.copyCells(cells);
    }

    /**
     * Goes no further than the radius, nor to where the least way on to the treasure would pass the reach. The first
     * tile is left unmarked, since a feature on the start is entered by stepping off and on again.
     */
    void start(int stop, int newRadius, long newReach) {
        if (enteredCount > entered.length) {
            grid.copyCells(cells);
        } else {
            for (int i = 0; i < enteredCount; i++) {
                cells[entered[i]] = grid.cell(entered[i]);
            }
        }
        enteredCount = 0;
        queue.clear();
        origin = grid.tileOf(stop);
        radius = newRadius;
        reach = newReach;
        leave(origin);
        queueFresh();
    }

    /** Returns {@link #NO_STOP} when there are no more. */
    int nextStop(Budget budget) {
        while (!queue.isEmpty()) {
            int stop = NO_STOP;
            int taken = 0;
            do {
                int tile = queue.take();
                taken++;
                if ((cells[tile] & Grid.STOP_FLAG) == 0) {
                    leave(tile);
                } else {
                    stop = grid.stopAt(tile);
                }
            } while (stop == NO_STOP && queue.hasMoreAsNear() && fresh + Bands.SIDES <= BATCH);
            queueFresh();
            budget.spend(2 * taken);
            if (stop != NO_STOP) {
                return stop;
            }
        }
        return NO_STOP;
    }

    /** The cost of the way to the stop last met. */
    int distance() {
        return queue.distance();
    }

    /** The moves to a stop that has been met. */
    String movesTo(int stop) {
        StringBuilder backwards = new StringBuilder();
        int tile = grid.tileOf(stop);
        do {
            int side = cells[tile] & (ENTERED - 1);
            backwards.append(Direction.ALL.get(side).letter());
            tile = grid.behind(tile, side);
        } while (tile != origin);
        return backwards.reverse().toString();
    }

    private void leave(int tile) {
        note(tile, Bands.UP);
        note(tile, Bands.DOWN);
        note(tile, Bands.LEFT);
        note(tile, Bands.RIGHT);
    }

    private void note(int from, int side) {
        int tile = grid.beside(from, side);
        int cost = cells[tile] & ~Grid.STOP_FLAG;
        batch[fresh] = tile << 2 | side;
        // 1 for a tile that is neither a wall nor entered, and otherwise 0.
        fresh += (-cost & (cost - ENTERED)) >>> 31;
    }

    /** A tile costs the same from every side, so the first way to it is the cheapest. */
    private void queueFresh() {
        int distance = queue.distance();
        for (int i = 0; i < fresh; i++) {
            int tile = batch[i] >> 2;
            int cost = cells[tile] & ~Grid.STOP_FLAG;
            if (cost >= ENTERED) {
                continue;
            }
            cells[tile] = (char) ((cells[tile] & Grid.STOP_FLAG) | ENTERED | (batch[i] & 3));
            if (enteredCount < entered.length) {
                entered[enteredCount] = tile;
            }
            enteredCount++;
            int total = distance + cost;
            if (total <= radius && !bearings.isBeyond(reach - total, tile, cost)) {
                queue.add(tile, total);
            }
        }
        fresh = 0;
    }
}
