package koban.player.game;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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
import koban.player.attempt.Debrief;
import koban.player.attempt.Par;
import koban.player.attempt.Score;
import koban.player.hud.ResultPanel;
import koban.player.parts.Choice;
import koban.player.playfield.BoardNote;
import org.jspecify.annotations.Nullable;

/** The end of a game: the fanfare, the result with its stars, and as much of the map's secrets as spoils no second go. */
final class Finale implements AttemptDriver.Listener {
    private static final Duration SOLVER_BUDGET = Duration.ofSeconds(2);

    private final AttemptDriver table;
    private final GameLayout screen;
    private final GameHost host;
    private final LookBack lookBack;
    private final Runnable takeFocus;
    private final Background solving = new Background();
    private List<Choice> choices = List.of();
    private @Nullable ResultPanel shown;
    private boolean parAsked;
    private @Nullable Par par;
    private Consumer<Par> awaitingPar = found -> {};

    Finale(AttemptDriver table, GameLayout screen, GameHost host, LookBack lookBack, Runnable takeFocus) {
        this.table = table;
        this.screen = screen;
        this.host = host;
        this.lookBack = lookBack;
        this.takeFocus = takeFocus;
    }

    boolean press(int key) {
        return Choice.press(choices, key);
    }

    @Override
    public void advanced(Attempt before) {
        if (table.run().game().isOver()) {
            begin(table.run());
        } else if (!parAsked
                && !table.run().isRace()
                && !table.view().hasMounds()
                && table.view().steps() > 0) {
            // Worked out early, so that the stars come with the win.
            withPar(known -> {});
        }
    }

    @Override
    public void jumped() {
        lookBack.close();
        solving.cancel();
        if (shown != null) {
            takeFocus.run();
        }
        shown = null;
        choices = List.of();
        screen.showBeside(null);
        screen.field.reveal(false);
        // A map may leave no first step that can be paid for.
        advanced(table.run());
    }

    private void begin(Attempt run) {
        boolean won = run.winner().isPresent();
        boolean fixed = !run.view().hasMounds();
        Score score = won && !run.isRace() ? Score.of(run.history()) : null;
        GameHost.Ending ending = host.ended(run).orElseGet(this::again);
        choices = new ArrayList<>(ending.choices());
        choices.add(Math.max(1, choices.size() - 1), Choice.of(KeyEvent.VK_Y, "Rewatch", lookBack::switchWatching));
        ending.keepsake()
                .ifPresent(
                        keepsake -> choices.add(1, Choice.of(KeyEvent.VK_C, keepsake.label(), () -> copy(keepsake))));
        if (fixed && !won) {
            choices.add(
                    1,
                    Choice.of(KeyEvent.VK_X, "Show the treasure", this::askForSecrets)
                            .priced("It lies there at every go"));
        }
        ResultPanel result = new ResultPanel(run, score, ending.note(), choices, screen.animator);
        shown = result;
        takeFocus.run();
        screen.showBeside(result);
        screen.field.setTrails(BoardNote.trails(run));
        screen.field.fanfare(result.emblem(), result.title(), won);
        screen.sounds.ended(won);
        if (fixed && won) {
            reveal(run, result);
        }
        if (fixed && score != null) {
            withPar(known -> rate(run, score, known, result));
        } else if (run.offersHints()) {
            // Never cancelled, because the stars count even for a player who has hurried on.
            Background.run(() -> Debrief.of(run), debrief -> review(run, debrief, result), LastResort::report);
        }
    }

    private void review(Attempt run, Debrief debrief, ResultPanel result) {
        if (run.winner().isPresent()) {
            host.rated(run, debrief.starsEarned());
        }
        if (result.equals(shown)) {
            result.showDebrief(debrief);
            lookBack.open(debrief);
        }
    }

    private void copy(GameHost.Keepsake keepsake) {
        String text = keepsake.text().get();
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        screen.strip.tell(Art.MAP_PIECE, "Copied, to paste to a friend: " + text.replace('\n', ' '));
    }

    private void askForSecrets() {
        if (shown != null) {
            reveal(table.run(), shown);
            lookBack.showEnd();
            screen.strip.tell(Art.COMPASS, "Here is the whole map, with all that was hidden.");
        }
    }

    private void reveal(Attempt run, ResultPanel result) {
        screen.field.reveal(true);
        result.showBestRoute("Looking for the best walk…");
        solving.replace(
                () -> Solver.solve(run.game().map(), Budget.of(SOLVER_BUDGET)),
                solution -> showRoute(run, solution, result),
                failure -> result.showBestRoute("No best walk could be worked out"));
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

    private void showRoute(Attempt run, Solution solution, ResultPanel result) {
        Route route = solution.route();
        if (route == null) {
            result.showBestRoute("No winning walk is known");
            return;
        }
        List<Pos> tiles = route.tiles(0, route.length());
        screen.field.setTrails(BoardNote.route(tiles).and(BoardNote.trails(run)));
        result.showBestRoute("Solid: best " + (solution.best() ? "walk" : "known") + ", "
                + Numbers.grouped(route.energyLeft()) + " to spare");
    }
}
