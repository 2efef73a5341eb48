package koban.analysis.solver;

import java.util.Arrays;

/** A tree of partial routes. A trail is a number: one leg added to an earlier trail, and the state after it. */
final class Trails {
    /** The trail that has not left home. */
    static final int ROOT = 0;

    private static final int MOST = 1 << 20;
    private static final int PARENT = 0;
    private static final int ENTERED = 1;
    private static final int AT = 2;
    private static final int COST = 3;
    private static final int ENERGY = 4;
    private static final int KEYS = 5;
    private static final int FIELDS = 6;

    private final Grid grid;
    private int[] fields = new int[64 * FIELDS];
    private int size;

    private final int[] markedFor;
    private final int[] firstEntry;
    private int marked = -1;

    Trails(Grid grid, int energy) {
        this.grid = grid;
        markedFor = new int[grid.stops()];
        firstEntry = new int[grid.stops()];
        add(ROOT, Grid.HOME, Grid.HOME, 0, energy);
    }

    /** The stop entered and the stop stood at differ where a setback or a portal has moved the avatar. */
    int add(int parent, int entered, int at, int cost, int energy) {
        int base = size * FIELDS;
        if (base == fields.length) {
            fields = Arrays.copyOf(fields, Math.min(2 * base, base + MOST * FIELDS / 4));
        }
        fields[base + PARENT] = parent;
        fields[base + ENTERED] = entered;
        fields[base + AT] = at;
        fields[base + COST] = cost;
        fields[base + ENERGY] = energy;
        fields[base + KEYS] = keys(parent) | grid.keyAt(entered);
        return size++;
    }

    int size() {
        return size;
    }

    /** Whether a search must stop adding, to stay within its memory. */
    boolean isFull() {
        return size >= MOST;
    }

    int parent(int trail) {
        return fields[trail * FIELDS + PARENT];
    }

    int entered(int trail) {
        return fields[trail * FIELDS + ENTERED];
    }

    int at(int trail) {
        return fields[trail * FIELDS + AT];
    }

    int cost(int trail) {
        return fields[trail * FIELDS + COST];
    }

    int energy(int trail) {
        return fields[trail * FIELDS + ENERGY];
    }

    int keys(int trail) {
        return fields[trail * FIELDS + KEYS];
    }

    /** Makes this the trail that {@link #isSpent} and {@link #firstEntry} speak of. */
    void mark(int trail, Budget budget) {
        marked = trail == ROOT ? -1 : trail;
        int depth = 1;
        for (int step = trail; step != ROOT; step = parent(step)) {
            markedFor[entered(step)] = trail;
            firstEntry[entered(step)] = step;
            depth++;
        }
        budget.spend(depth);
    }

    boolean isSpent(int stop) {
        return markedFor[stop] == marked;
    }

    /** The part of the marked trail that ends with its first entry to a spent stop. */
    int firstEntry(int stop) {
        return firstEntry[stop];
    }
}
