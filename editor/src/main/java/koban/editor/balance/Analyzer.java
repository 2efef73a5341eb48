package koban.editor.balance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.swing.Timer;
import koban.analysis.bots.BotKind;
import koban.analysis.bots.SimulationReport;
import koban.analysis.solver.Reach;
import koban.board.widgets.Background;
import koban.map.TileMap;
import koban.rules.Unplayable;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the analysis of the map in front up to date. It works in the background, one short job at a time and the most
 * wanted first; a change of map interrupts the job and drops its result. For the event thread only.
 */
final class Analyzer {
    private static final int QUIET_MILLIS = 120;

    /** An old verdict may stand in for the next this long, which is enough for nearly every edit. */
    private static final int STAND_IN_MILLIS = 600;

    /** On a larger map the bots take longer than the solver, and so go after it. */
    private static final int QUICK_FOR_BOTS = 128 * 128;

    final AnalysisPart<Appraisal> appraisal = new AnalysisPart<>();
    final AnalysisPart<SimulationReport> report = new AnalysisPart<>();
    final AnalysisPart<BitSet> reach = new AnalysisPart<>();
    final AnalysisPart<Curve> curve = new AnalysisPart<>();

    /** Sage's games, on a map with mounds. */
    final AnalysisPart<SimulationReport> carefulReport = new AnalysisPart<>();

    final AnalysisPart<Curve> carefulCurve = new AnalysisPart<>();

    private final Background background = new Background();
    private final List<Runnable> listeners = new ArrayList<>();
    private final Timer standIn = new Timer(STAND_IN_MILLIS, event -> listeners.forEach(Runnable::run));
    private final Map<AnalysisPart<Curve>, Curve> growing = new HashMap<>();
    private @Nullable TileMap map;
    private @Nullable Appraiser appraiser;
    private @Nullable String failure;
    private BotKind bot = BotKind.EXPLORER;
    private boolean wantsReach;
    private boolean wantsCurve;
    private boolean busy;

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Starts on a map. What is known of the last one stays on show meanwhile, if this is an edit of it. */
    void analyze(TileMap next, boolean isEdit) {
        boolean forget = !isEdit || map == null || !map.area().equals(next.area());
        map = next;
        appraiser = null;
        growing.clear();
        standIn.setRepeats(false);
        standIn.restart();
        failure = null;
        List.of(appraisal, report, reach, curve, carefulReport, carefulCurve).forEach(part -> part.outdate(forget));
        Appraiser fresh = new Appraiser(next);
        start(QUIET_MILLIS, fresh::glance, result -> {
            appraisal.set(result);
            appraiser = result.last() ? null : fresh;
        });
        listeners.forEach(Runnable::run);
    }

    /** Whether the verdict on this map is so long in coming that the old one would mislead. */
    boolean isOverdue() {
        return !appraisal.isFresh() && !standIn.isRunning();
    }

    BotKind bot() {
        return bot;
    }

    void setBot(BotKind kind) {
        if (kind != bot && map != null) {
            bot = kind;
            analyze(map, true);
        }
    }

    void setWantsReach(boolean wanted) {
        wantsReach = wanted;
        resume();
    }

    void setWantsCurve(boolean wanted) {
        wantsCurve = wanted;
        resume();
    }

    /** Why the analysis of this map stopped short, if it did. */
    @Nullable
    String failure() {
        return failure;
    }

    void stop() {
        background.cancel();
        standIn.stop();
        map = null;
    }

    private void resume() {
        Appraisal known = appraisal.fresh();
        if (busy || map == null || known == null || failure != null) {
            return;
        }
        TileMap subject = known.map();
        Appraiser unfinished = appraiser;
        boolean playable = Unplayable.of(subject).isEmpty();
        boolean botsAreQuick = subject.width() * subject.height() <= QUICK_FOR_BOTS;
        Trials trials = new Trials(subject, bot);
        if (wantsReach && !reach.isFresh()) {
            start(0, () -> Reach.of(subject, Appraiser.budget(subject)), tiles -> reach.set(tiles.orElse(null)));
        } else if (!playable) {
            List.of(report, curve, carefulReport, carefulCurve).forEach(part -> part.set(null));
        } else if (!report.isFresh() && (unfinished == null || botsAreQuick)) {
            start(0, () -> trials.play(subject.settings().energy()), report::set);
        } else if (unfinished != null) {
            appraiser = null;
            start(0, unfinished::inDepth, appraisal::set);
        } else if (wantsCurve) {
            fillTab(trials, known);
        }
    }

    private void fillTab(Trials trials, Appraisal known) {
        Trials careful = new Trials(known.map(), BotKind.SAGE);
        if (known.fair() == null) {
            carefulReport.set(null);
            carefulCurve.set(null);
        } else if (!carefulReport.isFresh()) {
            start(0, () -> careful.play(known.map().settings().energy()), carefulReport::set);
        }
        if (!busy) {
            grow(curve, trials, known);
        }
        if (!busy && known.fair() != null) {
            grow(carefulCurve, careful, known);
        }
    }

    /** A curve replaces a stale one only when it is whole, and fills an empty chart as it grows. */
    private void grow(AnalysisPart<Curve> part, Trials trials, Appraisal known) {
        Integer least = known.leastEnergy();
        if (least == null) {
            part.set(null);
            return;
        }
        Curve sofar = growing.getOrDefault(part, new Curve(trials, least, known.fairEnergy(), List.of()));
        if (!sofar.isComplete()) {
            start(0, sofar::extended, longer -> {
                growing.put(part, longer);
                if (longer.isComplete() || (longer.rates().size() > 1 && (part.isFresh() || part.latest() == null))) {
                    part.set(longer);
                }
            });
        }
    }

    private <T> void start(int quietMillis, Callable<T> job, Consumer<T> done) {
        busy = true;
        background.replaceAfter(
                quietMillis,
                job,
                result -> finish(() -> done.accept(result)),
                fault -> finish(() -> failure = String.valueOf(fault.getMessage())));
    }

    private void finish(Runnable outcome) {
        busy = false;
        outcome.run();
        resume();
        listeners.forEach(Runnable::run);
    }
}
