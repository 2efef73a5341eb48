package koban.editor.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import koban.analysis.findings.Finding;
import koban.analysis.findings.MoundSpread;
import koban.analysis.solver.Route;
import koban.board.widgets.Background;
import koban.editor.workbench.Workbench;
import koban.geometry.Pos;
import koban.map.Settings;
import koban.map.TileMap;
import koban.rules.Engine;
import koban.rules.Unplayable;
import koban.rules.action.Action;
import org.jspecify.annotations.Nullable;

/** What the designer can do with the analysis: go to a problem, fix it, balance the map, and watch it played. */
final class BalanceActions {

    private final Workbench bench;
    private final Analyzer analyzer;
    private final Background background = new Background();
    private final List<Runnable> listeners = new ArrayList<>();
    private int targetPercent = 60;
    private boolean balancing;

    BalanceActions(Workbench bench, Analyzer analyzer) {
        this.bench = bench;
        this.analyzer = analyzer;
    }

    /** Calls back when auto-balance starts or stops. */
    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Drops a fix or a balance under way, which is for a map that is no longer in front. */
    void cancel() {
        background.cancel();
        setBalancing(false);
    }

    /** A stale finding may point past the edge of a map that has shrunk. */
    void goTo(Pos tile) {
        if (bench.document().map().area().contains(tile)) {
            bench.goTo(tile);
        }
    }

    void fix(Finding finding) {
        Finding.Fix fix = finding.fix();
        Appraisal appraisal = analyzer.appraisal.fresh();
        if (appraisal == null) {
            bench.tell("The map has changed, and is being checked again.");
        } else if (fix != null) {
            cancel();
            inBackground(() -> fix.change().apply(appraisal.map()), mended -> {
                if (mended.equals(appraisal.map())) {
                    bench.tell("The map has no room for that fix.");
                } else {
                    bench.document().edit(fix.name(), old -> mended);
                }
            });
        }
    }

    boolean canMakeFair() {
        Appraisal appraisal = analyzer.appraisal.fresh();
        return appraisal != null && appraisal.mendableLuck() != null;
    }

    void makeFair() {
        Appraisal appraisal = analyzer.appraisal.fresh();
        Finding luck = appraisal == null ? null : appraisal.mendableLuck();
        if (luck != null) {
            fix(luck);
        }
    }

    void spreadMounds() {
        TileMap map = bench.document().map();
        if (map.cost(map.start()) == TileMap.BLOCKED) {
            bench.tell("The start is on a blocked tile, so no mound could be reached.");
            return;
        }
        cancel();
        bench.tell("Spreading mounds…");
        inBackground(() -> MoundSpread.of(map, () -> Appraiser.budget(map)), spread -> {
            if (spread.mounds().isEmpty()) {
                bench.tell("Too few free tiles can be reached from the start.");
            } else {
                bench.document().edit("Spread mounds", old -> spread);
                bench.tell(FairWords.spread(map, spread));
            }
        });
    }

    /** The mound under the pointer, or else the chosen one. */
    @Nullable
    Pos moundInFocus() {
        List<Pos> mounds = bench.document().map().mounds();
        return Stream.of(bench.pointer(), bench.document().chosen())
                .filter(tile -> tile != null && mounds.contains(tile))
                .findFirst()
                .orElse(null);
    }

    void setEnergy(int energy) {
        bench.document().edit("Set energy to " + energy, map -> map.with(Settings.ENERGY, energy));
    }

    int targetPercent() {
        return targetPercent;
    }

    void setTargetPercent(int percent) {
        targetPercent = percent;
    }

    boolean isBalancing() {
        return balancing;
    }

    boolean canBalance() {
        Appraisal appraisal = analyzer.appraisal.fresh();
        return appraisal != null && appraisal.leastEnergy() != null && (appraisal.fair() == null || appraisal.last());
    }

    void balance() {
        Appraisal appraisal = analyzer.appraisal.fresh();
        Integer least = appraisal == null ? null : appraisal.leastEnergy();
        if (appraisal != null && least != null) {
            Trials trials = new Trials(appraisal.map(), analyzer.bot());
            Integer fair = appraisal.fairEnergy();
            int floor = fair == null ? least : fair;
            double target = targetPercent / 100.0;
            setBalancing(true);
            inBackground(
                    () -> trials.balance(target, floor),
                    found -> found.ifPresentOrElse(
                            rate -> settle(rate, rate.energy() == floor && rate.rate() > target, fair != null),
                            () -> giveUp(trials, target, floor)));
        }
    }

    private void settle(Trials.Rate rate, boolean floored, boolean fair) {
        String wins = Headline.percent(rate.rate());
        bench.document().edit("Auto-balance", map -> map.with(Settings.ENERGY, rate.energy()));
        if (floored && fair) {
            bench.warn(
                    "Energy %,d is the least that is fair, and the %s bot still wins %s."
                            .formatted(rate.energy(), analyzer.bot().id(), wins),
                    List.of("To lower that, move mounds so that the nearest one is the wrong one to dig first."));
        } else {
            bench.tell("Energy %,d%s: bots win %s."
                    .formatted(rate.energy(), floored ? ", the least that wins" : "", wins));
        }
    }

    private void giveUp(Trials trials, double target, int least) {
        bench.warn(
                "Even with %,d energy the %s bot wins less than %s, so the energy stays as it is."
                        .formatted(
                                trials.mostEnergyWorthTrying(least),
                                trials.bot().id(),
                                Headline.percent(target)),
                List.of());
    }

    private void setBalancing(boolean on) {
        if (on != balancing) {
            balancing = on;
            listeners.forEach(Runnable::run);
        }
    }

    private <T> void inBackground(Callable<T> work, Consumer<T> done) {
        background.replace(
                work,
                result -> {
                    setBalancing(false);
                    done.accept(result);
                },
                fault -> {
                    setBalancing(false);
                    bench.warn("That did not work: " + fault.getMessage(), List.of());
                });
    }

    boolean canWatchRoute() {
        return route() != null;
    }

    void watchRoute() {
        Route route = route();
        if (route != null) {
            TileMap map = bench.document().map();
            Pos goal = route.tile(route.length());
            bench.watch(
                    map.mounds().isEmpty() ? "The best route" : "The way to " + goal.x() + ", " + goal.y(),
                    LongStream.iterate(newSeed(), seed -> seed + 1)
                            .filter(seed -> Engine.burial(map, seed).equals(goal))
                            .findFirst()
                            .orElseThrow(),
                    view -> view.steps() < route.length()
                            ? Optional.of(new Action.Move(route.move(view.steps() + 1)))
                            : Optional.empty());
        }
    }

    boolean canWatchBot() {
        return Unplayable.of(bench.document().map()).isEmpty();
    }

    void watchBot() {
        bench.watch(
                "The " + analyzer.bot().id() + " bot", newSeed(), analyzer.bot().create(newSeed())::next);
    }

    private @Nullable Route route() {
        Appraisal appraisal = analyzer.appraisal.fresh();
        if (appraisal == null) {
            return null;
        }
        RouteSketch sketch = appraisal.ways().getOrDefault(bench.document().chosen(), appraisal.sketch());
        return sketch == null ? null : sketch.winning();
    }

    private static long newSeed() {
        return ThreadLocalRandom.current().nextInt(1_000_000);
    }
}
