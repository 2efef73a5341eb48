package koban.analysis.fair;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Pace;
import koban.analysis.solver.Route;
import koban.geometry.Pos;
import koban.map.Limits;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.PlayerView;
import koban.rules.Unplayable;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fair energy of a map with mounds, in stages that build on each other. One that runs out of budget says less,
 * and never anything untrue. For one thread at a time.
 *
 * <p>Energies in this class leave out the reserve, until they are reported.
 */
public final class FairSolver {
    /** About the work that fits into {@link Budget#USUAL_TIME}. */
    public static final long USUAL_STEPS = 40_000_000;

    /** The part of a stage's budget for searching. The rest is for replaying what was found. */
    private static final double SEARCH_SHARE = 0.9;

    private final TileMap map;
    private final @Nullable PlayerView start;
    private final long reserve;
    private final int energy;
    private final int cap;
    private final int most;
    private @Nullable Obstacle obstacle;
    private @Nullable PlanSearch search;

    /** No energy up to this one is enough. */
    private int tooLittle;

    private @Nullable BlindPlan leanest;
    private @Nullable Replayed replayed;

    private record Replayed(int energy, Map<Pos, Route> ways, Pos dearMound) {}

    public FairSolver(TileMap map) {
        this.map = map;
        start = Unplayable.of(map).isPresent() ? null : Engine.start(map, 0).view();
        reserve = start == null ? 0 : start.reserve();
        energy = lessReserve(map.settings().energy());
        cap = lessReserve(map.settings().maxEnergy());
        most = start == null ? 0 : lessReserve(Limits.ENERGY.max());
        obstacle = start == null ? null : Obstacle.of(start, map.mounds().size());
    }

    /** Runs both stages within one budget. Null on a map without mounds. */
    public static @Nullable FairReport solve(TileMap map, Budget budget) {
        if (map.mounds().isEmpty()) {
            return null;
        }
        FairSolver solver = new FairSolver(map);
        // A verdict that is too close to call must leave time to find an energy that is enough.
        solver.decide(budget.share(0.7));
        return solver.findEnergy(budget);
    }

    /** Finds out whether the map is fair with the energy that it has. */
    public FairReport decide(Budget budget) {
        Budget.attempt(() -> probe(energy, budget.share(SEARCH_SHARE)));
        return report(budget);
    }

    /** Finds the fair energy. */
    public FairReport findEnergy(Budget budget) {
        Budget searching = budget.share(SEARCH_SHARE);
        Budget.attempt(() -> {
            if (leanest == null) {
                probe(most, searching);
            }
            while (leanest != null && tooLittle + 1 < enough()) {
                probe((tooLittle + enough()) / 2, searching);
            }
        });
        return report(budget);
    }

    private int lessReserve(int amount) {
        return (int) Math.max(0, amount - reserve);
    }

    private int enough() {
        if (leanest == null) {
            return most + 1;
        }
        return leanest.peak() <= cap ? leanest.energy() : leanest.peak();
    }

    private void probe(int startEnergy, Budget budget) {
        if (start == null || isBeyondProof() || startEnergy <= tooLittle || startEnergy >= enough()) {
            return;
        }
        int steps = Pace.stepsAllowed(map.settings());
        if (search == null) {
            search = new PlanSearch(new BoardSurvey(start, map.mounds()).board, steps != Pace.NO_LIMIT, budget);
            obstacle = search.board.exact ? null : Obstacle.TOO_MANY_TILES;
        }
        BlindBoard board = search.board;
        int home = board.tile(map.start());
        List<BlindPlan> byWarmth = new ArrayList<>();
        for (long mounds : board.split(home, home, board.allMounds())) {
            Stance stance = new Stance(home, mounds, board.burdens, startEnergy, steps);
            BlindPlan plan = search.find(stance, Math.max(cap, startEnergy), budget);
            if (plan == null) {
                tooLittle = startEnergy;
                return;
            }
            byWarmth.add(plan);
        }
        leanest = BlindPlan.of(board.allMounds(), "", 0, 0, byWarmth);
    }

    private boolean isBeyondProof() {
        return obstacle != null && obstacle != Obstacle.TOO_MANY_TILES;
    }

    private FairReport report(Budget budget) {
        BlindPlan plan = leanest;
        if (plan != null && (replayed == null || enough() < replayed.energy)) {
            Budget.attempt(() -> replayed = replay(plan, enough(), budget));
        }
        boolean proven = obstacle == null && tooLittle == (replayed == null ? most : replayed.energy - 1);
        Fairness otherwise =
                obstacle == null && tooLittle >= Math.min(energy, most) ? Fairness.UNFAIR : Fairness.UNKNOWN;
        if (replayed == null) {
            return new FairReport(otherwise, null, null, proven, null, reserve, obstacle, Map.of(), null);
        }
        int enough = (int) (replayed.energy + reserve);
        return new FairReport(
                replayed.energy <= energy ? Fairness.FAIR : otherwise,
                proven && replayed.energy <= cap ? enough : null,
                enough,
                proven,
                map.settings().energy() - enough,
                reserve,
                obstacle,
                replayed.ways,
                replayed.dearMound);
    }

    private Replayed replay(BlindPlan plan, int needed, Budget budget) {
        Map<Pos, Route> ways = new LinkedHashMap<>();
        for (Pos burial : map.mounds()) {
            ways.put(
                    burial, Route.follow(map, burial, (int) (needed + reserve), new Follower(plan)::nextMoves, budget));
        }
        Comparator<Pos> byNeed = Comparator.comparingInt(mound -> plan.energyFor(setOf(List.of(mound))));
        Pos dear = Collections.max(
                map.mounds(),
                byNeed.thenComparingInt(
                        mound -> Objects.requireNonNull(ways.get(mound)).length()));
        return new Replayed(needed, Collections.unmodifiableMap(ways), dear);
    }

    private long setOf(List<Pos> mounds) {
        return mounds.stream().mapToLong(at -> 1L << map.mounds().indexOf(at)).sum();
    }

    /** Takes each fork of a plan by what the engine shows, and so proves that the plan is blind. */
    private final class Follower {
        private BlindPlan plan;

        Follower(BlindPlan plan) {
            this.plan = plan;
        }

        String nextMoves(PlayerView view) {
            plan = plan.nextFor(setOf(view.mounds()))
                    .orElseThrow(() -> new IllegalStateException("the blind plan has no answer to what it was shown"));
            return plan.moves();
        }
    }
}
