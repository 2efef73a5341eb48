package koban.analysis.generator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import koban.analysis.fair.FairReport;
import koban.analysis.fair.FairSolver;
import koban.analysis.fair.Fairness;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Route;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Settings;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes a map reward thought. With mounds at random the explorer mostly wins at the fair energy, so this moves one mound,
 * supply or key at a time, and keeps each move that does not help it, until it loses as often as the difficulty asks.
 */
final class Balancer {
    private static final int MOVES = 120;
    private static final int PASSAGE_TRIES = 3;

    /** A small part of what a hint may spend, so that hints on these maps are sure and quick. */
    private static final long STEPS_A_PROOF = FairSolver.USUAL_STEPS / 10;

    private final Landscape land;
    private final Difficulty difficulty;
    private final MoundSites mounds;
    private Passage passage = Passage.NONE;

    /**
     * How one arrangement plays.
     *
     * @param needs the explorer's, rising
     */
    private record Trial(int fairEnergy, List<List<Pos>> ways, Pos dearMound, List<Integer> needs) {}

    Balancer(Landscape land, Difficulty difficulty, MoundSites mounds) {
        this.land = land;
        this.difficulty = difficulty;
        this.mounds = mounds;
    }

    Optional<FairLayout> balance() {
        Trial best = firstTrial();
        for (int move = 0; best != null && move < MOVES; move++) {
            Optional<FairLayout> layout = settle(best);
            if (layout.isPresent()) {
                return layout;
            }
            best = afterMove(best);
        }
        return Optional.empty();
    }

    /** A gate or a portal stays only if the blind plan goes through it. */
    private @Nullable Trial firstTrial() {
        for (int tries = 0; tries < PASSAGE_TRIES; tries++) {
            passage = Passage.open(land, difficulty);
            Trial trial = trial(Integer.MAX_VALUE);
            if (trial != null) {
                return trial;
            }
            passage.close(land);
        }
        passage = Passage.NONE;
        return trial(Integer.MAX_VALUE);
    }

    private Trial afterMove(Trial before) {
        Pos from = land.dice.chance(30) ? before.dearMound : land.dice.pick(movable());
        Feature moved = Objects.requireNonNull(land.features.remove(from));
        Pos to = moved instanceof Feature.Mound
                ? mounds.site().orElse(from)
                : land.siteNear(from, 5).orElse(from);
        land.features.put(to, moved);
        Trial after = to.equals(from) ? null : trial(shortfall(before.needs, before.fairEnergy));
        if (after == null) {
            land.features.remove(to);
            land.features.put(from, moved);
        }
        return after == null ? before : after;
    }

    private List<Pos> movable() {
        List<Pos> found = new ArrayList<>();
        land.features.forEach((at, feature) -> {
            if (feature instanceof Feature.Mound
                    || feature instanceof Feature.Key
                    || (feature instanceof Feature.Bonus bonus && !bonus.hidden())) {
                found.add(at);
            }
        });
        return found;
    }

    /** Null where the land as it stands has a larger shortfall, no use for its passage, or no quick proof. */
    private @Nullable Trial trial(int mostShortfall) {
        TileMap ample = Trek.withAmpleEnergy(land.toMap());
        List<Integer> needs =
                Arrays.stream(Trek.needs(Trek.ofExplorer(ample))).boxed().toList();
        if (needs.isEmpty()) {
            return null;
        }
        // The explorer's own walk is a blind plan, so more than this is never needed.
        int bound = needs.get(needs.size() - 1) + (int) ample.reserve() + land.hiddenEnergy();
        while (bound > 1 && shortfall(needs, bound) > mostShortfall) {
            bound--;
        }
        FairSolver solver = new FairSolver(ample.with(Settings.ENERGY, bound));
        Budget budget = Budget.ofSteps(STEPS_A_PROOF);
        FairReport report = solver.decide(budget);
        report = report.fairness() == Fairness.FAIR ? solver.findEnergy(budget) : report;
        Landscape.stopIfInterrupted();
        if (report.fairEnergy() == null || report.dearMound() == null) {
            return null;
        }
        List<List<Pos>> ways =
                report.ways().values().stream().map(Balancer::tiles).toList();
        return passage.isOn(ways) ? new Trial(report.fairEnergy(), ways, report.dearMound(), needs) : null;
    }

    /** The energy by which the games that the explorer ought to lose are too cheap, between them. */
    private int shortfall(List<Integer> needs, int fairEnergy) {
        int least = difficulty.withSpare(fairEnergy);
        return needs.stream()
                .skip(difficulty.winsOf(needs.size()).max())
                .mapToInt(need -> Math.max(0, least + 1 - need))
                .sum();
    }

    /** The most energy that keeps the explorer in its band, short of what would leave nothing at stake. */
    private Optional<FairLayout> settle(Trial trial) {
        if (shortfall(trial.needs, trial.fairEnergy) > 0) {
            return Optional.empty();
        }
        int least = difficulty.withSpare(trial.fairEnergy);
        int most = Math.max(
                least, trial.needs.get(difficulty.winsOf(trial.needs.size()).max() - 1));
        return IntStream.of(most, least)
                .filter(energy -> difficulty.fits(Trek.ofExplorer(land.toMap(energy))))
                .mapToObj(energy -> new FairLayout(energy, trial.ways))
                .findFirst();
    }

    private static List<Pos> tiles(Route route) {
        return IntStream.rangeClosed(1, route.length()).mapToObj(route::tile).toList();
    }
}
