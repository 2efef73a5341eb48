package koban.player.game;

import koban.analysis.fair.Hint;
import koban.analysis.fair.Hints;
import koban.board.art.Art;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.player.attempt.Attempt;
import koban.player.hud.Hindsight;
import koban.player.playfield.BoardNote;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.action.Action;

/** Gives hints, which it works out off the event thread. */
final class Hinter implements AttemptDriver.Listener {
    private final AttemptDriver table;
    private final GameLayout screen;
    private final Background thinking = new Background();

    Hinter(AttemptDriver table, GameLayout screen) {
        this.table = table;
        this.screen = screen;
    }

    void ask() {
        screen.stage.stepAside();
        if (!table.run().offersHints()) {
            screen.strip.tell(
                    Art.COMPASS, table.run().isRace() ? "A race has no hints." : "Only a map with mounds has hints.");
            return;
        }
        PlayerView view = table.view();
        table.noteHintAsked();
        screen.strip.tell(Art.HOURGLASS, "Thinking…");
        thinking.replace(() -> Hints.of(view).orElseThrow(), hint -> show(view, hint), LastResort::report);
    }

    @Override
    public void advanced(Attempt before) {
        if (table.run().history().endsInChoice() || table.run().game().isOver()) {
            thinking.cancel();
        }
    }

    @Override
    public void jumped() {
        thinking.cancel();
    }

    private void show(PlayerView view, Hint hint) {
        String deed = Hindsight.deed(hint.action());
        screen.strip.tell(
                Art.COMPASS,
                hint.sure()
                        ? "Hint: " + deed + ". It is sure: careful play wins from there, wherever the treasure lies."
                        : "Hint: " + deed
                                + ". It is not sure: no known plan wins under every mound, and this is your best chance."
                                + (view.buyableEnergy() > 0 ? " Energy for sale counts once you have bought it." : ""));
        String word =
                hint.action() instanceof Action.Move ? (hint.sure() ? "Sure" : "Best chance") : GameWords.capital(deed);
        screen.field.note(
                BoardNote.action(view.at(), hint.action(), word, hint.sure() ? BoardNote.SURE : BoardNote.CHANCY));
    }
}
