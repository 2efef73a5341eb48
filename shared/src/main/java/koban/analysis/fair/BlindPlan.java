package koban.analysis.fair;

import java.util.List;
import java.util.Optional;

/**
 * Moves that end on a tile that tells or does something, and a plan for each thing that it may tell.
 *
 * @param mounds those under which it wins
 * @param cost what the moves take, before their last tile gives its {@code gain}
 * @param energy the least that the whole plan needs
 * @param peak the most that it needs at any point, which the cap must allow
 * @param steps the most that it takes
 */
record BlindPlan(long mounds, String moves, int cost, int gain, List<BlindPlan> next, int energy, int peak, int steps) {
    static BlindPlan of(long mounds, String moves, int cost, int gain, List<BlindPlan> next) {
        int energy = cost;
        int peak = cost;
        int steps = 0;
        for (BlindPlan plan : next) {
            energy = Math.max(energy, cost - gain + plan.energy);
            peak = Math.max(peak, Math.max(energy, plan.peak));
            steps = Math.max(steps, plan.steps);
        }
        return new BlindPlan(mounds, moves, cost, gain, next, energy, peak, moves.length() + steps);
    }

    Optional<BlindPlan> nextFor(long possible) {
        return next.stream().filter(plan -> (possible & ~plan.mounds) == 0).findFirst();
    }

    /** What the plan needs where the treasure is under one mound. */
    int energyFor(long mound) {
        return cost
                + nextFor(mound)
                        .map(plan -> Math.max(0, plan.energyFor(mound) - gain))
                        .orElse(0);
    }
}
