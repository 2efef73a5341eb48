package koban.analysis.bots;

import java.util.HashMap;
import java.util.Map;
import koban.analysis.deduction.Deduction;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.map.TileMap;
import koban.rules.PlayerView;
import koban.rules.dice.Dice;
import org.jspecify.annotations.Nullable;

/** Chooses where a bot goes next, by what each place promises for the energy that the way there costs. */
final class Planner {
    /** What a tile out of sight is taken to cost. */
    static final int GUESS = 3;

    /** The price of one energy, which leaves room below it for liking one of two equal ways. */
    private static final int UNIT = 16;

    /** What being sent back to the start is taken to cost. */
    private static final int SENT_BACK = 200;

    /** Possible tiles within these steps of each other are searched in one go. */
    private static final int CLUSTER = 3;

    /** The least that is added to a way's cost, so that a single cheap step does not outbid a real journey. */
    private static final double SETTING_OUT = 4;

    // For the most whimsical bot: how many times better a hunch makes a place seem, and how often it just has a look.
    private static final double HUNCH = 3;
    private static final double LOOKS = 0.4;

    /** The furthest that a look goes, in energy. */
    private static final int LOOK = 12;

    private final Dice dice;
    private final Priorities priorities;
    private final Deduction deduction;
    private final Lures lures;
    private final WaySearch search;

    // One of each, since the JIT compiles no more than two into the search.
    private final WaySearch.Prices liked = this::price;
    private final WaySearch.Prices exact = this::exactPrice;

    /** From 0 to 1: some players are methodical, and some follow their nose. */
    private final double whim;

    private PlayerView view;
    private long hunches;
    private int purse;
    private boolean metTooDear;

    Planner(PlayerView view, Dice dice, Priorities priorities, Deduction deduction) {
        this.view = view;
        this.dice = dice;
        this.priorities = priorities;
        this.deduction = deduction;
        lures = new Lures(priorities);
        search = new WaySearch(view);
        whim = dice.fraction();
    }

    /** Null where nothing is left to try. */
    @Nullable
    Errand plan(PlayerView now) {
        view = now;
        hunches = dice.nextLong();
        purse = priorities.purse(now);
        metTooDear = false;
        if (now.hasMounds()) {
            return amongMounds();
        }
        Errand errand = now.treasure() == null ? null : dig();
        if (errand == null || errand.cost(now) > purse) {
            Errand detour = fetch();
            errand = detour == null ? errand : detour;
        }
        if (errand == null && deduction.remaining() > 2 && dice.fraction() < LOOKS * whim) {
            errand = look();
        }
        if (errand == null && !deduction.isNear() && !now.settings().warmth().isEmpty()) {
            errand = scout(now.settings().warmth().get(2));
        }
        return errand == null ? dig() : errand;
    }

    /** Whether the last plan met a tile that costs more than the bot has. */
    boolean metTooDear() {
        return metTooDear;
    }

    /** For a treasure that lies under the start, the one place that deduction does not think of. */
    @Nullable
    Errand returnToStart() {
        search.start(view, liked, true);
        while (search.advance()) {
            if (new Pos(search.x(), search.y()).equals(view.start())) {
                return errand(search.node(), Errand.Aim.SCOUT);
            }
        }
        return null;
    }

    /** The explorer goes straight for it. An adventurer first fetches what is worth its way, unless the win is at hand. */
    private @Nullable Errand amongMounds() {
        Errand dig = nearestMound();
        boolean winAtHand = dig != null && Priorities.knowsTheSpot(view) && dig.cost(view) <= purse;
        Errand detour = priorities.isAdventurous() && !winAtHand ? fetch() : null;
        return detour == null ? dig : detour;
    }

    /** Where no mound that is still possible can be reached, the nearest tile out of sight that may hold one. */
    private @Nullable Errand nearestMound() {
        boolean anyInSight = view.settings().sight() == null || !view.mounds().isEmpty();
        int unseen = WaySearch.NO_NODE;
        startSearch(exact);
        while ((anyInSight || unseen == WaySearch.NO_NODE) && search.advance()) {
            if (view.isPossibleMound(search.x(), search.y())) {
                return errand(search.node(), Errand.Aim.DIG);
            }
            if (unseen == WaySearch.NO_NODE
                    && !view.isSeen(search.x(), search.y())
                    && !deduction.isRuledOut(search.x(), search.y())) {
                unseen = search.node();
            }
        }
        return unseen == WaySearch.NO_NODE ? null : errand(unseen, Errand.Aim.DIG);
    }

    /** The nearest bonus, chest or ruin that is worth its way. */
    private @Nullable Errand fetch() {
        Pos at = view.at();
        Map<Pos, Double> reaches = new HashMap<>();
        double horizon = 0;
        for (Placed placed : lures.around(view)) {
            double reach = Math.min(purse, priorities.reach(view, placed));
            if (reach >= at.stepsTo(placed.at()) && reach > 0) {
                reaches.put(placed.at(), reach);
                horizon = Math.max(horizon, reach);
            }
        }
        startSearch(exact);
        while (horizon > 0 && search.advance() && cost() <= horizon) {
            Pos tile = new Pos(search.x(), search.y());
            if (cost() <= reaches.getOrDefault(tile, 0.0)) {
                return errand(search.node(), Errand.Aim.FETCH);
            }
        }
        return null;
    }

    /** Some new tile close by, for no reason but curiosity. */
    private @Nullable Errand look() {
        int worth = dice.between(2, LOOK);
        startSearch(liked);
        while (search.advance() && cost() <= LOOK) {
            if (cost() >= worth && !view.isVisited(search.x(), search.y())) {
                return errand(search.node(), Errand.Aim.SCOUT);
            }
        }
        return null;
    }

    /** While all is cold: the place whose warmth would tell of the most tiles. */
    private @Nullable Errand scout(int range) {
        // Neighbours tell much the same, and all the more so the further warmth carries.
        int stride = 1 + range * range / 40;
        Choice choice =
                new Choice(Math.min(deduction.remaining(), tilesWithin(range)), Math.max(SETTING_OUT, range - 5));
        startSearch(liked);
        // Nobody weighs the whole map while there is something to learn close by.
        int horizon = 20 + 2 * range;
        for (int tiles = 0; search.advance() && choice.canImprove(horizon); tiles++) {
            if (tiles % stride == 0) {
                choice.consider(deduction.remainingWithin(search.x(), search.y(), range));
            }
        }
        return choice.errand(Errand.Aim.SCOUT);
    }

    /** A tile where the treasure may be, for choice one among many such. */
    private @Nullable Errand dig() {
        int cluster = view.settings().warmth().isEmpty() ? 0 : CLUSTER;
        Choice choice = new Choice(Math.min(deduction.remaining(), tilesWithin(cluster)), SETTING_OUT);
        startSearch(liked);
        for (int unmet = deduction.remaining(); unmet > 0 && search.advance() && choice.canImprove(Long.MAX_VALUE); ) {
            if (!deduction.isRuledOut(search.x(), search.y())) {
                choice.consider(deduction.remainingWithin(search.x(), search.y(), cluster));
                unmet--;
            }
        }
        return choice.errand(Errand.Aim.DIG);
    }

    /** The tile underfoot is a place to go to while its feature still waits to be walked onto. */
    private void startSearch(WaySearch.Prices prices) {
        Pos at = view.at();
        search.start(view, prices, !view.isSearched(at.x(), at.y()) || view.isPossibleMound(at.x(), at.y()));
    }

    private Errand errand(int node, Errand.Aim aim) {
        return new Errand(view, search.stridesTo(node), aim);
    }

    private double cost() {
        return (double) search.price() / UNIT;
    }

    /** New ground is liked a little better, because it may hold a hint or a bonus. */
    private int price(int x, int y) {
        int price = exactPrice(x, y);
        return price == WaySearch.BARRED ? price : price + (view.isVisited(x, y) ? 5 : hunch(x, y) >> 6);
    }

    private int exactPrice(int x, int y) {
        int cost = view.groundCost(x, y);
        if (cost == PlayerView.UNSEEN) {
            return GUESS * UNIT;
        }
        if (cost == TileMap.BLOCKED || cost > purse) {
            metTooDear |= cost > purse;
            return WaySearch.BARRED;
        }
        Feature.Penalty penalty = Ways.penaltyAt(view, x, y);
        int loss = penalty == null ? 0 : penalty.energy() + (penalty.toStart() ? SENT_BACK : 0);
        return (cost + Math.min(Ways.HEAVIEST_PENALTY, loss)) * UNIT;
    }

    /** From 0 to 255, and fixed for the length of one plan. */
    private int hunch(int x, int y) {
        long mixed = (hunches + (y << 12) + x) * 0x9e3779b97f4a7c15L;
        return (int) (((mixed ^ (mixed >>> 29)) * 0xbf58476d1ce4e5b9L) >>> 56);
    }

    private static int tilesWithin(int steps) {
        return 2 * steps * (steps + 1) + 1;
    }

    /** The best of the tiles that a search has come to so far. */
    private final class Choice {
        private final double sway = 0.4 + HUNCH * whim;
        private final double mostPromise;
        private final double settingOut;
        private double best;
        private int target = WaySearch.NO_NODE;

        Choice(int mostPromise, double settingOut) {
            this.settingOut = settingOut;
            this.mostPromise = mostPromise * (1 + sway);
        }

        boolean canImprove(long horizon) {
            return target == WaySearch.NO_NODE || (cost() <= horizon && mostPromise > best * (cost() + settingOut));
        }

        void consider(int promise) {
            // A hunch covers a patch of tiles; one for each would average out.
            double liking = 1 + sway * hunch(search.x() >> 2, search.y() >> 2) / 256;
            double score = promise * liking / (cost() + settingOut);
            if (score > best) {
                best = score;
                target = search.node();
            }
        }

        @Nullable
        Errand errand(Errand.Aim aim) {
            return target == WaySearch.NO_NODE ? null : Planner.this.errand(target, aim);
        }
    }
}
