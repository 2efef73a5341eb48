package koban.analysis.fair;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import koban.analysis.fair.BlindBoard.Spot;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Pace;
import koban.geometry.Pos;
import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/**
 * Sets the course from one view. Every choice here comes out the same after a step along it, until something new is
 * learnt, which is what keeps hints that remember nothing from going to and fro.
 */
final class Navigator {
    private static final long STEPS_A_GAMBLE = 40_000;
    private static final long GAMBLE_STEPS_A_TILE = 1;

    private final PlayerView view;
    private final List<Pos> mounds;
    private final BlindBoard board;
    private final long reserve;
    private @Nullable PlanSearch search;
    private Outlook outlook = Outlook.UNKNOWN;

    /** The plan that wins under the most mounds so far. */
    private @Nullable BlindPlan best;

    Navigator(PlayerView view) {
        this.view = view;
        mounds = view.mounds();
        BoardSurvey survey = new BoardSurvey(view, mounds);
        board = survey.board;
        reserve = survey.reserve;
        if (!mounds.isEmpty() && !Obstacle.isTooLarge(view, mounds.size())) {
            Budget budget = Budget.ofSteps(FairSolver.USUAL_STEPS);
            attempt(() -> lookForSureWin(budget));
        }
    }

    private void lookForSureWin(Budget budget) {
        search = new PlanSearch(board, view.timeLeft() != null, budget);
        if (Obstacle.of(view, mounds.size()) == null) {
            int energy = (int) Math.max(0, view.energy() - reserve);
            int cap = (int) Math.max(0, view.settings().maxEnergy() - reserve);
            best = search.find(stance(board.allMounds(), energy, Pace.stepsLeft(view)), cap, budget);
            outlook = best != null ? Outlook.SURE : board.exact ? Outlook.CHANCY : Outlook.UNKNOWN;
        }
    }

    Outlook outlook() {
        return outlook;
    }

    Course course() {
        if (best == null && !wins(board.allMounds())) {
            gamble();
        }
        return new Course(best == null ? withoutPlan() : best.moves(), outlook == Outlook.SURE);
    }

    /** Gives up on some mounds: it takes the largest cluster that can be won, and then any others that fit in. */
    private void gamble() {
        for (Pos centre : mounds) {
            List<Integer> nearestFirst = IntStream.range(0, mounds.size())
                    .boxed()
                    .sorted(Comparator.comparingInt(mound -> mounds.get(mound).stepsTo(centre)))
                    .toList();
            long cluster = 0;
            for (int mound : nearestFirst) {
                cluster |= 1L << mound;
                if (Long.bitCount(cluster) > Long.bitCount(won()) && !wins(cluster)) {
                    break;
                }
            }
        }
        for (int mound = 0; mound < mounds.size(); mound++) {
            if ((won() & 1L << mound) == 0) {
                wins(won() | 1L << mound);
            }
        }
    }

    private long won() {
        return best == null ? 0 : best.mounds();
    }

    /** Looks quickly for a plan that meets no hidden penalty and buys what it can, and keeps it. */
    private boolean wins(long some) {
        PlanSearch quick = search;
        Stance stance = stance(some, view.energy() + view.buyableEnergy(), Pace.stepsLeft(view));
        Budget budget = Budget.ofSteps(STEPS_A_GAMBLE + GAMBLE_STEPS_A_TILE * board.costs.length);
        attempt(() -> {
            BlindPlan plan =
                    quick == null ? null : quick.find(stance, view.settings().maxEnergy(), budget);
            best = plan == null ? best : plan;
        });
        return won() == some;
    }

    private String withoutPlan() {
        Integer sight = view.settings().sight();
        if (sight == null) {
            return nearestHope();
        }
        Prospector prospector = new Prospector(view, board, sight);
        spread(prospector::consider);
        Leg prospect = prospector.best();
        // A key may lie where the treasure cannot.
        return prospect == null ? nearestHope() : prospect.moves();
    }

    /** The way to the nearest mound, key or tile out of sight, whatever it costs. */
    private String nearestHope() {
        List<Leg> found = new ArrayList<>();
        spread(leg -> {
            boolean asNear = found.isEmpty() || leg.cost == found.get(0).cost;
            if (asNear && isHope(leg.entered)) {
                found.add(leg);
            }
            return found.isEmpty();
        });
        return found.stream()
                .min(Comparator.comparingInt(leg -> leg.entered))
                .map(Leg::moves)
                .orElse("");
    }

    private void spread(Predicate<Leg> walksOn) {
        Stance anywhere = stance(board.allMounds(), LeastNeeds.NEVER, Pace.NO_LIMIT);
        attempt(() -> new LegFinder(board).spread(anywhere, walksOn, Budget.ofSteps(Long.MAX_VALUE)));
    }

    private boolean isHope(int tile) {
        Spot spot = board.actingAt(tile, board.burdens);
        Pos at = board.pos(board.landing(tile));
        return board.moundAt(tile) != 0 || (spot != null && spot.isKey()) || !view.isSeen(at.x(), at.y());
    }

    private Stance stance(long some, int energy, int steps) {
        return new Stance(board.tile(view.at()), some, board.burdens, energy, steps);
    }

    /** Advice that an interrupt cut short would differ from the usual, so none is given. */
    private static void attempt(Runnable work) {
        Budget.attempt(work);
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
