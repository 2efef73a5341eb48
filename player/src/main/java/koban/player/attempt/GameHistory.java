package koban.player.attempt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.rules.Engine;
import koban.rules.Game;
import koban.rules.Step;
import koban.rules.action.Action;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** A game and the steps that led to it, as an immutable chain. Undo, replay, the log and the score all read it. */
public final class GameHistory {
    private final Game game;
    private final @Nullable GameHistory previous;
    private final @Nullable Action action;
    private final List<Event> events;

    private GameHistory(Game game, @Nullable GameHistory previous, @Nullable Action action, List<Event> events) {
        this.game = game;
        this.previous = previous;
        this.action = action;
        this.events = events;
    }

    static GameHistory startingAt(Game game) {
        return new GameHistory(game, null, null, List.of());
    }

    /** The history of a saved game: its log replayed, or the game alone where the log no longer leads to it. */
    public static GameHistory recovered(Game saved, List<Action> log) {
        GameHistory replayed = startingAt(Engine.start(saved.map(), saved.seed(), saved.loadouts(), saved.treasure()));
        for (Action logged : log) {
            replayed = replayed.then(logged);
        }
        return replayed.game.equals(saved) ? replayed : startingAt(saved);
    }

    /** The history after an action; this one if the action is refused. */
    public GameHistory then(Action next) {
        Step step = Engine.apply(game, next);
        if (step.refusal() != null) {
            return this;
        }
        // A clock ticks every second, and a long think is still one entry.
        if (next instanceof Action.Wait more && action instanceof Action.Wait waited) {
            return new GameHistory(
                    step.game(), previous, new Action.Wait(waited.seconds() + more.seconds()), step.events());
        }
        return new GameHistory(step.game(), this, next, step.events());
    }

    public Game game() {
        return game;
    }

    /** Null at the start. */
    public @Nullable GameHistory previous() {
        return previous;
    }

    /** Null at the start. */
    public @Nullable Action action() {
        return action;
    }

    /** What the last action brought about. */
    public List<Event> events() {
        return events;
    }

    /** The seat that took the last action. */
    public int actor() {
        return previous == null ? game.seat() : previous.game.seat();
    }

    /** Whether the last action was somebody's choice, and not the clock's tick or the start. */
    public boolean endsInChoice() {
        return action != null && !(action instanceof Action.Wait);
    }

    /** The gate that the last action went through, which no event tells of. */
    public Feature.@Nullable Gate gatePassed() {
        return !events.isEmpty()
                        && events.get(0) instanceof Event.Moved moved
                        && game.map().feature(moved.to()) instanceof Feature.Gate gate
                ? gate
                : null;
    }

    /** Every history from the start to this one. */
    public List<GameHistory> steps() {
        List<GameHistory> steps = new ArrayList<>();
        for (GameHistory step = this; step != null; step = step.previous) {
            steps.add(step);
        }
        Collections.reverse(steps);
        return steps;
    }

    public List<Action> actions() {
        return steps().stream()
                .map(step -> step.action)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Every tile that a seat has stood on, in order. */
    public List<Pos> trail(int seat) {
        List<Pos> trail = new ArrayList<>(List.of(steps().get(0).game.view(seat).at()));
        for (Event event : eventsOf(seat)) {
            if (event instanceof Event.Moved moved) {
                trail.add(moved.to());
            } else if (event instanceof Event.SentBack back) {
                trail.add(back.to());
            } else if (event instanceof Event.Teleported jump) {
                trail.add(jump.to());
            }
        }
        return trail;
    }

    public List<Event> eventsOf(int seat) {
        return steps().stream()
                .filter(step -> step.actor() == seat)
                .flatMap(step -> step.events.stream())
                .toList();
    }
}
