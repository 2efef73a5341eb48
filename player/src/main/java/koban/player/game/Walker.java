package koban.player.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.Timer;
import koban.analysis.bots.Way;
import koban.board.art.Art;
import koban.geometry.Direction;
import koban.player.attempt.Attempt;
import koban.player.attempt.GameHistory;
import koban.prose.GameWords;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.action.Refusal;
import koban.rules.event.Event;
import koban.rules.event.EventKind;
import koban.rules.explore.Warmth;
import org.jspecify.annotations.Nullable;

/** Turns a person's wishes into steps. It walks ways, stops at surprises, and asks before a step that may be the last. */
final class Walker implements AttemptDriver.Listener {
    private static final int PACE_MILLIS = 125;
    private static final Set<EventKind> PASSAGE =
            Set.of(EventKind.MOVED, EventKind.KEY_TAKEN, EventKind.TELEPORTED, EventKind.TURN_PASSED);

    private final AttemptDriver table;
    private final Consumer<StepWarning> warn;
    /** By seat, because in a race a walk goes on whenever that racer's turn comes round. */
    private final Map<Integer, Deque<Direction>> walks = new HashMap<>();

    private final Timer pace = new Timer(PACE_MILLIS, tick -> walkOn());
    private @Nullable Direction warnedOf;
    private boolean surprised;

    Walker(AttemptDriver table, Consumer<StepWarning> warn) {
        this.table = table;
        this.warn = warn;
        pace.setRepeats(false);
    }

    /** A key that is merely held down stops at a surprise, never answers a warning, and never takes another's turn. */
    void step(Direction direction, boolean held) {
        Attempt run = table.run();
        // A step that waits for a bot's turn to end must not carry the avatar past a chest that it has just found.
        if ((held || run.isBotsTurn()) && (surprised || direction == warnedOf)) {
            return;
        }
        if (held && run.people() > 1) {
            return;
        }
        walks.remove(table.run().viewer());
        if (table.run().isBotsTurn()) {
            walks.put(table.run().viewer(), new ArrayDeque<>(List.of(direction)));
        } else {
            take(direction, direction == warnedOf);
        }
    }

    /** Walks a way that starts on the avatar's tile. */
    void walk(Way way) {
        Deque<Direction> steps = new ArrayDeque<>(way.moves());
        if (!table.run().isBotsTurn() && steps.peek() == warnedOf) {
            step(steps.remove(), false);
        } else {
            walks.put(table.run().viewer(), steps);
            walkOn();
        }
    }

    void buy(int energy) {
        if (!table.run().isBotsTurn()) {
            attempt(new Action.Buy(Math.max(1, energy)));
        }
    }

    @Override
    public void advanced(Attempt before) {
        GameHistory step = table.run().history();
        if (step.endsInChoice() && !before.isBotsTurn()) {
            warnedOf = null;
            surprised = isSurprise(step);
            if (surprised && !isOnlyPassage(step)) {
                walks.remove(step.actor());
            }
        }
        held();
    }

    @Override
    public void jumped() {
        walks.clear();
        warnedOf = null;
    }

    @Override
    public void held() {
        if (table.isLive() && isWalking()) {
            pace.start();
        }
    }

    /** Whether the seat whose turn it is has steps still to take. */
    boolean isWalking() {
        return walks.containsKey(table.run().game().seat());
    }

    /** Whether a step came nearer than the tile before it, by its warmth. */
    static boolean gotWarmer(GameHistory step) {
        PlayerView view = step.game().view(step.actor());
        GameHistory before = step.previous();
        for (Event event : step.events()) {
            if (event instanceof Event.Moved moved && before != null) {
                Warmth from = view.warmth(moved.from().x(), moved.from().y());
                Warmth to = view.warmth(moved.to().x(), moved.to().y());
                boolean isNew = !before.game()
                        .view(step.actor())
                        .isVisited(moved.to().x(), moved.to().y());
                return isNew && from != null && to != null && to.compareTo(from) < 0;
            }
        }
        return false;
    }

    private static boolean isSurprise(GameHistory step) {
        return gotWarmer(step)
                || step.events().stream()
                        .anyMatch(event -> !(event instanceof Event.Moved || event instanceof Event.TurnPassed));
    }

    /** Keys and portals are in plain view, so a way that was planned through them goes on. */
    private static boolean isOnlyPassage(GameHistory step) {
        return !gotWarmer(step) && step.events().stream().map(Event::kind).allMatch(PASSAGE::contains);
    }

    private void walkOn() {
        int seat = table.run().game().seat();
        Deque<Direction> steps = walks.get(seat);
        Direction next = steps == null || !table.isLive() ? null : steps.poll();
        if (steps != null && steps.isEmpty()) {
            walks.remove(seat);
        }
        if (next != null && !take(next, false)) {
            walks.remove(seat);
        }
    }

    private boolean take(Direction direction, boolean confirmed) {
        PlayerView view = table.view();
        Action.Move move = new Action.Move(direction);
        Optional<StepWarning> warning = StepWarning.before(view, direction);
        warnedOf = warning.isPresent() ? direction : null;
        if (warning.isPresent() && !confirmed) {
            warn.accept(warning.get());
            return false;
        }
        if (warning.isPresent() && view.cost(direction) > view.energy()) {
            table.perform(new Action.Buy(view.cost(direction) - view.energy()));
        }
        return attempt(move);
    }

    private boolean attempt(Action action) {
        Refusal refusal = table.view().refusal(action);
        if (refusal == null) {
            table.perform(action);
        } else {
            surprised = true;
            warn.accept(new StepWarning(Art.FLAG, "", GameWords.refusal(refusal)));
        }
        return refusal == null;
    }
}
