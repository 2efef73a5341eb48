package koban.player.game;

import java.awt.Color;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.Timer;
import koban.analysis.fair.Review;
import koban.board.Overlay;
import koban.board.art.Art;
import koban.format.text.Numbers;
import koban.geometry.Pos;
import koban.player.attempt.Debrief;
import koban.player.attempt.GameHistory;
import koban.player.hud.Hindsight;
import koban.player.hud.LuckStrip;
import koban.player.parts.ScenePen;
import koban.player.playfield.BoardNote;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** Shows a finished game as its player saw it: all of it in turn, or among mounds any one step. */
final class LookBack {
    private static final int STEP_MILLIS = 170;
    private static final int THE_END = -1;

    private final AttemptDriver table;
    private final GameLayout screen;
    private final Timer watching = new Timer(STEP_MILLIS, tick -> watchStep());
    private Iterator<GameHistory> unwatched = Collections.emptyIterator();
    private @Nullable Debrief debrief;
    private @Nullable LuckStrip strip;
    private int shown = THE_END;

    LookBack(AttemptDriver table, GameLayout screen) {
        this.table = table;
        this.screen = screen;
    }

    void open(Debrief found) {
        if (found.steps().size() > 1) {
            debrief = found;
            strip = new LuckStrip(found, index -> show(index == shown ? THE_END : index));
            screen.showUnder(strip);
            screen.field.setTrails(trail(found));
        }
    }

    void close() {
        watching.stop();
        debrief = null;
        strip = null;
        shown = THE_END;
        screen.showUnder(null);
    }

    /** Goes through the slips from the last to the first, and then back to the end. */
    void showSlip() {
        if (debrief != null) {
            show(debrief.review().slips().stream()
                    .mapToInt(Review.Slip::index)
                    .filter(index -> shown == THE_END || index < shown)
                    .max()
                    .orElse(THE_END));
        }
    }

    void shift(int by) {
        if (debrief != null) {
            int end = debrief.steps().size() - 1;
            int index = Math.max(0, (shown == THE_END ? end : shown) + by);
            show(index >= end ? THE_END : index);
        }
    }

    /** Shows a slip that began or ended on a tile, or else the last step onto it. A second click goes back to the end. */
    void clicked(Pos tile) {
        Debrief known = debrief;
        if (known == null || shown != THE_END) {
            showEnd();
            return;
        }
        show(IntStream.range(0, known.steps().size() - 1)
                .filter(index -> stride(known, index).indexOf(tile)
                        >= (known.slipAt(index).isPresent() ? 0 : 1))
                .boxed()
                .max(Comparator.comparing((Integer index) -> known.slipAt(index).isPresent())
                        .thenComparing(index -> index))
                .orElse(THE_END));
    }

    void switchWatching() {
        boolean wanted = !watching.isRunning();
        showEnd();
        if (wanted) {
            List<GameHistory> steps = table.run().history().steps();
            screen.field.show(table.run().at(steps.get(0)));
            unwatched = steps.stream().skip(1).iterator();
            screen.strip.tell(Art.HOURGLASS, "The game once more, as you saw it. Y skips to the end.");
            watching.start();
        }
    }

    void showEnd() {
        show(THE_END);
    }

    private void show(int index) {
        watching.stop();
        shown = index;
        if (strip != null) {
            strip.choose(index);
        }
        if (debrief == null || index == THE_END) {
            screen.field.show(table.run());
            screen.advise();
            return;
        }
        GameHistory step = debrief.steps().get(index);
        PlayerView view = step.game().view();
        Action taken = Objects.requireNonNull(debrief.steps().get(index + 1).action());
        Color color = debrief.wasSureAt(index + 1) ? BoardNote.SURE : BoardNote.CHANCY;
        BoardNote choice = debrief.slipAt(index)
                .map(slip -> compared(view, taken, slip.better()))
                .orElse(mark(view, taken, "Yours", color));
        screen.field.show(table.run().at(step));
        screen.field.note(BoardNote.rings(view.mounds(), ScenePen.GOLD).and(choice));
        screen.strip.tell(
                Art.COMPASS, Hindsight.at(debrief, index) + " You had " + Numbers.grouped(view.energy()) + " energy.");
    }

    private static BoardNote compared(PlayerView view, Action taken, Action better) {
        BoardNote right = mark(view, better, "Better", BoardNote.SURE);
        // Two names would stand on the same spot.
        return taken instanceof Action.Move || better instanceof Action.Move
                ? mark(view, taken, "Yours", ScenePen.RED).and(right)
                : right;
    }

    /** Any other action than a step has no arrow to show it, and so is named. */
    private static BoardNote mark(PlayerView view, Action action, String whose, Color color) {
        String text = action instanceof Action.Move ? whose : whose + ": " + Hindsight.deed(action);
        return BoardNote.action(view.at(), action, text, color);
    }

    /** Plays on to the next step on the board, because a fight has nothing to show there. */
    private void watchStep() {
        while (unwatched.hasNext() && screen.field.isShowing()) {
            GameHistory step = unwatched.next();
            screen.field.advance(table.run().at(step));
            if (step.events().stream().anyMatch(Event.Moved.class::isInstance)) {
                return;
            }
        }
        showEnd();
    }

    /** The strip's colours, laid along the trail. */
    private static BoardNote trail(Debrief debrief) {
        return (pen, camera) -> {
            Overlay overlay = new Overlay(pen.g(), camera);
            for (int index = 0; index < debrief.steps().size() - 1; index++) {
                if (debrief.wasSureAt(index + 1)) {
                    overlay.route(stride(debrief, index), BoardNote.SURE);
                } else {
                    overlay.trail(stride(debrief, index), BoardNote.CHANCY);
                }
            }
            for (Review.Slip slip : debrief.review().slips()) {
                List<Pos> ends = stride(debrief, slip.index());
                Pos to = ends.get(ends.size() - 1);
                overlay.label(
                        "!", (ends.get(0).x() + to.x()) / 2.0, (ends.get(0).y() + to.y()) / 2.0, ScenePen.RED);
            }
        };
    }

    /** The tile on which an action was taken, and then the one that it entered, if it was a step. */
    private static List<Pos> stride(Debrief debrief, int index) {
        Pos from = debrief.steps().get(index).game().view().at();
        return debrief.steps().get(index + 1).action() instanceof Action.Move move
                ? List.of(from, from.step(move.direction()))
                : List.of(from);
    }
}
