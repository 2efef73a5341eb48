package koban.analysis.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import koban.analysis.solver.Grid.Kind;
import koban.analysis.solver.Memory.Lesson;
import org.jspecify.annotations.Nullable;

/**
 * One exhaustive search of a kinder game, in which a stop remembers only some handicaps. Every real route is matched or
 * beaten by a trail of that game, so a sweep that ends with nothing to learn proves that the goal is out of reach.
 *
 * <p>Taking a bonus twice could go on for ever, so it is noted as a lesson at once and not followed. A forgotten penalty
 * is followed, and becomes a lesson only where it leads to a false win: most never do, and are never remembered.
 */
final class Sweep {
    private static final int MOST_LESSONS = 100_000;

    private final Quest quest;
    private final Grid grid;
    private final Memory memory;
    private final Trails trails;
    private final int words;
    private final int[] losses;
    private final @Nullable Front[] fronts;
    private final BitSet beaten = new BitSet();
    private final List<Lesson> lessons = new ArrayList<>();
    private final Handicaps handicaps;
    private final long[] candidate;
    private int next;

    Sweep(Quest quest, Memory memory, Budget budget) {
        this.quest = quest;
        this.memory = memory;
        grid = quest.land.grid();
        trails = new Trails(grid, quest.energy);
        words = memory.words();
        losses = memory.losses();
        fronts = new Front[grid.stops()];
        handicaps = new Handicaps(trails, words);
        candidate = memory.atStart();
        handicaps.put(Trails.ROOT, candidate);
        front(Grid.HOME).add(Trails.ROOT, quest.energy, candidate, beaten, budget);
        budget.spend(grid.stops());
    }

    boolean isProof() {
        return next == trails.size() && lessons.isEmpty();
    }

    boolean isOver() {
        return next == trails.size() || trails.isFull() || handicaps.isFull() || lessons.size() > MOST_LESSONS;
    }

    /** Teaches the memory what this sweep has learnt. Returns false if another sweep would get no further. */
    boolean teach(Budget budget) {
        return next == trails.size() && memory.learn(lessons, trails, budget);
    }

    /** Extends the oldest trail not yet extended. */
    void step(Budget budget) {
        int trail = next++;
        int energy = trails.energy(trail);
        if (beaten.get(trail) || grid.kind(trails.at(trail)) == Kind.TREASURE) {
            return;
        }
        StopLinks.Fan fan = quest.land.legs().from(trails.at(trail), energy, StopLinks.ALL, quest, budget);
        trails.mark(trail, budget);
        for (int leg = 0; leg < fan.stops.length && fan.costs[leg] <= energy; leg++) {
            enter(trail, fan.stops[leg], fan.costs[leg], budget);
        }
    }

    private void enter(int trail, int stop, int cost, Budget budget) {
        int arrival = trails.energy(trail) - cost;
        int acted = grid.afterFirstEntry(stop, arrival, quest.cap);
        boolean knownSpent = handicaps.has(trail, memory.spentBit(stop));
        boolean knownFresh = handicaps.has(trail, memory.freshBit(stop));
        switch (grid.kind(stop)) {
            case BONUS -> {
                boolean spent = trails.isSpent(stop);
                if (spent && !knownSpent && isWorthKeeping(trail, stop, stop, acted, budget)) {
                    lessons.add(new Lesson(stop, true, trails.firstEntry(stop), trail));
                }
                follow(trail, stop, stop, cost, spent ? arrival : acted, budget);
            }
            case SETBACK -> {
                if (!knownSpent) {
                    follow(trail, stop, Grid.HOME, cost, acted, budget);
                }
                if (!knownFresh) {
                    follow(trail, stop, stop, cost, arrival, budget);
                }
            }
            case GATE -> {
                if (!knownFresh) {
                    follow(trail, stop, stop, cost, arrival, budget);
                }
            }
            default -> follow(trail, stop, grid.landing(stop, false), cost, knownFresh ? acted : arrival, budget);
        }
    }

    private void follow(int from, int entered, int at, int cost, int energy, Budget budget) {
        if (!isWorthKeeping(from, entered, at, energy, budget)) {
            return;
        }
        int trail = trails.add(from, entered, at, cost, energy);
        int replaced = handicaps.put(trail, candidate);
        if (replaced != Handicaps.NO_TRAIL) {
            beaten.set(replaced);
        }
        front(at).add(trail, energy, candidate, beaten, budget);
        if (!quest.offer(trails, trail)) {
            learnFromFalseWin(trail, budget);
            beaten.set(trail);
        }
    }

    /** Leaves the handicaps after the leg in {@link #candidate}. */
    private boolean isWorthKeeping(int from, int entered, int at, int energy, Budget budget) {
        long bonuses = quest.land.bearings().bonuses();
        if (!quest.isPromising(at, energy, bonuses)) {
            budget.spend(1);
            return false;
        }
        Front front = front(at);
        int gained = memory.spentBit(entered);
        int shed = memory.freshBit(entered);
        for (int word = 0; word < words; word++) {
            candidate[word] =
                    (handicaps.word(from, word) | bit(gained, word)) & ~bit(shed, word) & front.remembered[word];
        }
        int twin = handicaps.twin(at, candidate);
        budget.spend(2);
        return (twin == Handicaps.NO_TRAIL || trails.energy(twin) < energy)
                && !front.beats(energy, candidate, budget)
                && quest.isPromising(at, energy, bonuses - lostByCandidate());
    }

    private long lostByCandidate() {
        long lost = 0;
        for (int word = 0; word < words; word++) {
            for (long bits = candidate[word]; bits != 0; bits &= bits - 1) {
                lost += losses[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
            }
        }
        return lost;
    }

    /** Finds each penalty that the trail did not pay, each gate that it had no key for, and each setback that it crossed unspent or used twice. */
    private void learnFromFalseWin(int win, Budget budget) {
        int extending = trails.parent(win);
        trails.mark(win, budget);
        for (int trail = win; trail != Trails.ROOT; trail = trails.parent(trail)) {
            int stop = trails.entered(trail);
            int before = trails.parent(trail);
            boolean first = trails.firstEntry(stop) == trail;
            boolean harmful = grid.kind(stop) == Kind.PENALTY || grid.kind(stop) == Kind.SETBACK;
            if (harmful && first && trails.at(trail) == stop && !handicaps.has(before, memory.freshBit(stop))) {
                lessons.add(new Lesson(stop, false, Trails.ROOT, before));
            } else if (!grid.admits(stop, trails.keys(before))) {
                lessons.add(new Lesson(grid.spokesman(stop), false, Trails.ROOT, before));
            } else if (!first && trails.at(trail) == Grid.HOME) {
                lessons.add(new Lesson(stop, true, trails.firstEntry(stop), before));
            }
        }
        if (lessons.isEmpty()) {
            throw new IllegalStateException("the solver cannot explain a false win");
        }
        trails.mark(extending, budget);
    }

    private static long bit(int bit, int word) {
        return bit >> 6 == word ? 1L << (bit & 63) : 0;
    }

    private Front front(int stop) {
        Front front = fronts[stop];
        if (front == null) {
            front = new Front(memory.at(stop));
            fronts[stop] = front;
        }
        return front;
    }
}
