package koban.analysis.fair;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.analysis.fair.BlindBoard.Spot;
import koban.analysis.fair.LeastNeeds.Table;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Pace;
import org.jspecify.annotations.Nullable;

/**
 * The minimax: a stance is won if some leg leads only to stances that are won, whatever its last tile tells.
 *
 * <p>A lost stance is remembered with just the mounds that the proof used. They are usually few, so that one proof
 * settles the many sets that hold them.
 */
final class PlanSearch {
    private static final int MOST_PLANS = 500_000;
    private static final int FIRST_SLACK = 16;

    private static final Comparator<Choice> MOST_HOPEFUL_FIRST = Comparator.comparingLong(Choice::promise)
            .thenComparingInt(choice -> choice.leg.entered)
            .thenComparingInt(choice -> choice.leg.cost)
            .thenComparingInt(choice -> choice.leg.steps);

    final BlindBoard board;

    private final LeastNeeds energyNeeds;
    private final @Nullable LeastNeeds stepNeeds;
    private final LegFinder legs;
    private final Map<Situation, BlindPlan> plans = new HashMap<>();
    private DeadEnds deadEnds;
    private int cap;

    private record Situation(int tile, long mounds, long burdens) {}

    /**
     * A leg, and the stance after it for each thing that it may tell, the hardest first.
     *
     * @param promise the leg's cost plus a figure that does not depend on where it began. So a step along the chosen leg
     *     never makes another look better, and hints do not waver.
     */
    private record Choice(Leg leg, int gain, List<Stance> outcomes, long promise) {}

    PlanSearch(BlindBoard board, boolean timed, Budget budget) {
        this.board = board;
        energyNeeds = new LeastNeeds(board, false, budget);
        stepNeeds = timed ? new LeastNeeds(board, true, budget) : null;
        legs = new LegFinder(board);
        deadEnds = new DeadEnds(board.costs.length);
    }

    /** A plan that wins under each of a stance's mounds, or null if it is proven that there is none. */
    @Nullable
    BlindPlan find(Stance stance, int energyCap, Budget budget) {
        if (energyCap > cap && board.bonuses(-1L, board.burdens) > 0) {
            deadEnds = new DeadEnds(board.costs.length);
        }
        cap = energyCap;
        return deadEnds.covering(stance, budget) == null ? new Node(stance, budget).solve() : null;
    }

    /** The search of one stance, and the proof so far that it is lost. */
    private final class Node {
        private final Stance from;
        private final Budget budget;
        private final Table energyTable;
        private final @Nullable Table stepTable;
        private final List<Choice> choices = new ArrayList<>();

        /** Stances that the tables rule out. Their mounds are named last, when those already named may do. */
        private final List<Stance> hopeless = new ArrayList<>();

        /** Legs that promise a dearer game wait until the others have failed, which spares most of a large map. */
        private long horizon;

        private boolean cutShort = true;
        private long blamed;
        private boolean late;

        Node(Stance from, Budget budget) {
            this.from = from;
            this.budget = budget;
            energyTable = energyNeeds.with(from.burdens(), budget);
            stepTable = stepNeeds == null ? null : stepNeeds.with(from.burdens(), budget);
        }

        @Nullable
        BlindPlan solve() {
            Situation situation = new Situation(from.tile(), from.mounds(), from.burdens());
            BlindPlan known = plans.get(situation);
            if (known != null
                    && known.energy() <= from.energy()
                    && known.steps() <= from.steps()
                    && known.peak() <= cap) {
                return known;
            }
            long least = energyTable.of(from.tile(), from.mounds()) + energyTable.advance;
            for (long slack = FIRST_SLACK; cutShort; slack *= 4) {
                horizon = least + slack;
                BlindPlan plan = tryChoices();
                if (plan != null) {
                    if (plans.size() < MOST_PLANS) {
                        plans.put(situation, plan);
                    }
                    return plan;
                }
            }
            hopeless.forEach(this::blameTables);
            blamed = blamed == 0 ? Long.lowestOneBit(from.mounds()) : blamed;
            deadEnds.add(
                    new Stance(from.tile(), blamed, from.burdens(), from.energy(), late ? from.steps() : Pace.NO_LIMIT),
                    budget);
            return null;
        }

        private @Nullable BlindPlan tryChoices() {
            budget.spend(8);
            choices.clear();
            hopeless.clear();
            cutShort = false;
            legs.spread(from, this::consider, budget);
            choices.sort(MOST_HOPEFUL_FIRST);
            for (Choice choice : choices) {
                BlindPlan plan = cutShort && choice.promise > weigh(horizon) ? null : follow(choice);
                if (plan != null) {
                    return plan;
                }
            }
            return null;
        }

        /** Returns whether a walk goes on past the leg's last tile. */
        private boolean consider(Leg leg) {
            if (leg.steps > from.steps()) {
                late = true;
                return false;
            }
            int energy = from.energy() - leg.cost;
            int steps = from.steps() - leg.steps;
            Spot spot = board.actingAt(leg.entered, from.burdens());
            int landing = spot == null ? board.landing(leg.entered) : spot.landing();
            if (spot == null && !board.tells(leg.entered, landing, from.mounds())) {
                int need = need(new Stance(landing, from.mounds(), from.burdens(), energy, steps));
                cutShort |= need < LeastNeeds.NEVER && leg.cost + need > horizon;
                return need < LeastNeeds.NEVER && leg.cost + need <= horizon;
            }
            int gain = spot == null ? 0 : spot.gain();
            long burdens = spot == null ? from.burdens() : from.burdens() ^ spot.burdens();
            long[] parts = board.split(leg.entered, landing, from.mounds() & ~board.moundAt(leg.entered));
            Stance[] outcomes = new Stance[parts.length];
            long hardest = 0;
            for (int i = 0; i < parts.length; i++) {
                Stance outcome = new Stance(landing, parts[i], burdens, Math.min(cap, energy + gain), steps);
                int need = need(outcome);
                if (need == LeastNeeds.NEVER) {
                    return false;
                }
                long hardness = weigh(need + energyTable(burdens).advance - gain) + Long.bitCount(parts[i]);
                outcomes[i] = outcome;
                if (i == 0 || hardness > hardest) {
                    hardest = hardness;
                    outcomes[i] = outcomes[0];
                    outcomes[0] = outcome;
                }
            }
            choices.add(new Choice(leg, gain, List.of(outcomes), weigh(leg.cost) + hardest));
            return false;
        }

        /** A point of energy counts for more than any number of mounds. */
        private static long weigh(long energy) {
            return energy * Long.SIZE;
        }

        /** The least energy that a stance needs, or {@code NEVER} where it lacks that or the time. */
        private int need(Stance stance) {
            Table table = energyTable(stance.burdens());
            budget.spend(table.work(stance.mounds()));
            int need = table.of(stance.tile(), stance.mounds());
            Table steps = stepTable(stance.burdens());
            if (need > stance.energy()
                    || (steps != null && steps.of(stance.tile(), stance.mounds()) > stance.steps())) {
                hopeless.add(stance);
                return LeastNeeds.NEVER;
            }
            return need;
        }

        private @Nullable BlindPlan follow(Choice choice) {
            for (Stance outcome : choice.outcomes) {
                Stance lost = deadEnds.covering(outcome, budget);
                if (lost != null) {
                    blamed |= lost.mounds();
                    late |= lost.steps() != Pace.NO_LIMIT;
                    return null;
                }
            }
            List<BlindPlan> next = new ArrayList<>();
            for (Stance outcome : choice.outcomes) {
                Node node = new Node(outcome, budget);
                BlindPlan plan = node.solve();
                if (plan == null) {
                    blamed |= node.blamed;
                    late |= node.late;
                    return null;
                }
                next.add(plan);
            }
            return BlindPlan.of(from.mounds(), choice.leg.moves(), choice.leg.cost, choice.gain, next);
        }

        private void blameTables(Stance lost) {
            Table table = energyTable(lost.burdens());
            budget.spend(table.work(lost.mounds()));
            long pair = table.beyond(lost.tile(), lost.mounds() & blamed, lost.energy(), blamed);
            pair = pair != 0 ? pair : table.beyond(lost.tile(), lost.mounds(), lost.energy(), blamed);
            Table steps = stepTable(lost.burdens());
            if (pair == 0 && steps != null) {
                pair = steps.beyond(lost.tile(), lost.mounds(), lost.steps(), blamed);
                late = true;
            }
            blamed |= pair;
        }

        private Table energyTable(long burdens) {
            return burdens == from.burdens() ? energyTable : energyNeeds.with(burdens, budget);
        }

        private @Nullable Table stepTable(long burdens) {
            return stepNeeds == null || burdens == from.burdens() ? stepTable : stepNeeds.with(burdens, budget);
        }
    }
}
