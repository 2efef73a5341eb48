package koban.analysis.solver;

import org.jspecify.annotations.Nullable;

/** Works on a quest from both sides in turn: ever wider beams to find a plan, and sweeps to prove that there is none. */
final class QuestSearch {
    private static final int FIRST_WIDTH = 4;
    private static final int LAST_WIDTH = 1 << 14;
    private static final int LEAST_TURN = 200_000;

    private final Quest quest;
    private final Memory memory;
    private @Nullable Sweep sweep;
    private boolean proven;

    private QuestSearch(Quest quest, Memory memory) {
        this.quest = quest;
        this.memory = memory;
    }

    /** Returns whether the quest's answer is final. It may not be where the search ran out of room. */
    static boolean settle(Quest quest, Memory memory, Budget budget) {
        int stepsAllowed = quest.land.stepsAllowed();
        if (stepsAllowed == Pace.NO_LIMIT) {
            return settleUntimed(quest, memory, budget);
        }
        // A timer only takes routes away, so the answer without it stands unless its route is too long.
        Quest untimed = quest.copy();
        boolean settled;
        try {
            settled = settleUntimed(untimed, memory, budget.share(0.5));
        } catch (Budget.Spent spent) {
            settled = false;
        }
        Plan plan = untimed.plan();
        boolean fits = plan == null || plan.moves(budget).length() <= stepsAllowed;
        if (plan != null && fits) {
            quest.accept(plan);
        }
        return (settled && fits) || Sprint.settle(quest, budget);
    }

    private static boolean settleUntimed(Quest quest, Memory memory, Budget budget) {
        quest.offer(new Trails(quest.land.grid(), quest.energy), Trails.ROOT);
        if (!quest.isSettled() && !quest.wantsBest()) {
            new Scout(quest).run(budget);
        }
        return quest.isSettled()
                || (!quest.wantsBest() && Refill.isHopeless(quest, budget))
                || new QuestSearch(quest, memory).alternate(budget);
    }

    private boolean alternate(Budget budget) {
        sweep = new Sweep(quest, memory, budget);
        for (int width = FIRST_WIDTH, round = 0; width <= LAST_WIDTH && !isFinal(); width *= 2, round++) {
            long before = budget.stepsSpent();
            new Beam(quest, width, pull(round)).run(budget);
            long turn = Math.max(LEAST_TURN, 2 * (budget.stepsSpent() - before));
            prove(budget.stepsSpent() + turn, budget);
        }
        prove(Long.MAX_VALUE, budget);
        return isFinal();
    }

    /** No one pull suits every map. A win wants a strong one, and a rich harvest a weak one. */
    private int pull(int round) {
        return quest.wantsBest() ? round % 3 : 4 - round % 3;
    }

    private void prove(long untilStep, Budget budget) {
        while (sweep != null && !isFinal() && budget.stepsSpent() < untilStep) {
            if (!sweep.isOver()) {
                sweep.step(budget);
            } else if (sweep.isProof()) {
                proven = true;
            } else {
                sweep = sweep.teach(budget) ? new Sweep(quest, memory, budget) : null;
            }
        }
    }

    private boolean isFinal() {
        return proven || quest.isSettled();
    }
}
