package koban.player.game;

import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.Timer;
import koban.analysis.solver.Budget;
import koban.analysis.solver.Route;
import koban.analysis.solver.Solution;
import koban.analysis.solver.Solver;
import koban.board.art.Art;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.format.text.Numbers;
import koban.geometry.Pos;
import koban.map.TileMap;
import koban.player.attempt.Attempt;
import koban.player.attempt.GameHistory;
import koban.player.attempt.Par;
import koban.player.attempt.Score;
import koban.player.hud.ResultPanel;
import koban.player.parts.Choice;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** The end of a game: the fanfare, the result with its stars, the best known route, and the replay. */
final class Finale implements AttemptDriver.Listener {
    private static final Duration SOLVER_BUDGET = Duration.ofSeconds(2);
    private static final int REPLAY_STEP_MILLIS = 170;

    private final AttemptDriver table;
    private final GameLayout screen;
    private final GameHost host;
    private final Runnable takeFocus;
    private final Background solving = new Background();
    private final Timer replay = new Timer(REPLAY_STEP_MILLIS, tick -> replayStep());
    private Iterator<GameHistory> unplayed = Collections.emptyIterator();
    private List<Choice> choices = List.of();
    private boolean parAsked;
    private @Nullable Par par;
    private Consumer<Par> awaitingPar = found -> {};

    Finale(AttemptDriver table, GameLayout screen, GameHost host, Runnable takeFocus) {
        this.table = table;
        this.screen = screen;
        this.host = host;
        this.takeFocus = takeFocus;
    }

    boolean press(int key) {
        return Choice.press(choices, key);
    }

    @Override
    public void advanced(Attempt before) {
        if (table.run().game().isOver()) {
            begin(table.run());
        } else if (!parAsked && !table.run().isRace() && table.view().steps() > 0) {
            // Worked out early, so that the stars come with the win.
            withPar(known -> {});
        }
    }

    @Override
    public void jumped() {
        replay.stop();
        solving.cancel();
        if (!choices.isEmpty()) {
            takeFocus.run();
        }
        choices = List.of();
        screen.showBeside(null);
        // A map may leave no first step that can be paid for.
        advanced(table.run());
    }

    private void begin(Attempt run) {
        boolean won = run.winner().isPresent();
        Score score = won && !run.isRace() ? Score.of(run.history(), 0) : null;
        GameHost.Ending ending = host.ended(run).orElseGet(this::again);
        choices = new ArrayList<>(ending.choices());
        choices.add(Math.max(1, choices.size() - 1), Choice.of(KeyEvent.VK_Y, "Replay", this::switchReplay));
        ResultPanel result = new ResultPanel(run, score, ending.note(), choices, screen.animator);
        takeFocus.run();
        screen.showBeside(result);
        screen.field.fanfare(result.emblem(), result.title(), won);
        screen.sounds.ended(won);
        if (score != null) {
            withPar(known -> rate(run, score, known, result));
        }
        screen.field.setBestRoute(List.of());
        solving.replace(
                () -> Solver.solve(run.game().revealedMap(), Budget.of(SOLVER_BUDGET)),
                solution -> showRoute(solution, result),
                failure -> result.showBestRoute("No best route could be worked out"));
    }

    private void withPar(Consumer<Par> then) {
        if (par != null) {
            then.accept(par);
            return;
        }
        awaitingPar = awaitingPar.andThen(then);
        if (!parAsked) {
            parAsked = true;
            TileMap map = table.run().game().map();
            Background.run(() -> Par.of(map), this::takePar, LastResort::report);
        }
    }

    private void takePar(Par found) {
        par = found;
        awaitingPar.accept(found);
    }

    private GameHost.Ending again() {
        return new GameHost.Ending("", List.of(Choice.of(KeyEvent.VK_ENTER, "Again", table::again)));
    }

    private void rate(Attempt run, Score score, Par par, ResultPanel result) {
        int stars = par.stars(score.total());
        String next = stars == 1
                ? "Two stars at " + Numbers.grouped(par.two())
                : "Three stars at " + Numbers.grouped(par.three());
        result.showStars(stars, stars == 3 ? "A master's hunt!" : next);
        host.rated(run, stars);
    }

    private void showRoute(Solution solution, ResultPanel result) {
        Route route = solution.route();
        if (route == null) {
            result.showBestRoute("No route by steps alone is known");
            return;
        }
        List<Pos> tiles = new ArrayList<>(List.of(route.tile(0)));
        for (int step = 1; step <= route.length(); step++) {
            if (!route.from(step).equals(route.tile(step - 1))) {
                tiles.add(route.from(step));
            }
            tiles.add(route.tile(step));
        }
        screen.field.setBestRoute(tiles);
        result.showBestRoute("Solid: best " + (solution.best() ? "route" : "known") + ", "
                + Numbers.grouped(route.energyLeft()) + " to spare");
    }

    private void switchReplay() {
        if (replay.isRunning()) {
            endReplay();
        } else {
            List<GameHistory> steps = table.run().history().steps();
            screen.field.show(table.run().at(steps.get(0)));
            unplayed = steps.stream().skip(1).iterator();
            screen.strip.tell(Art.HOURGLASS, "A replay of the game, as you saw it. Y skips to the end.");
            replay.start();
        }
    }

    /** Plays on to the next step on the board, because a fight has nothing to show there. */
    private void replayStep() {
        while (unplayed.hasNext() && screen.field.isShowing()) {
            GameHistory step = unplayed.next();
            screen.field.advance(table.run().at(step));
            if (step.events().stream().anyMatch(Event.Moved.class::isInstance)) {
                return;
            }
        }
        endReplay();
    }

    private void endReplay() {
        replay.stop();
        screen.field.show(table.run());
        screen.advise();
    }
}
