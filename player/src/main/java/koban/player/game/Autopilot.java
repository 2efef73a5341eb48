package koban.player.game;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import koban.analysis.bots.Bot;
import koban.analysis.bots.BotKind;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.player.attempt.Attempt;
import koban.rules.Game;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.event.Event;
import org.jspecify.annotations.Nullable;

/** Plays for the bots of a race, and for whatever is being watched. They think off the event thread. */
final class Autopilot implements AttemptDriver.Listener {
    private static final int RACE_MILLIS = 90;
    private static final int WATCH_MILLIS = 200;
    private static final int SCENE_MILLIS = 1100;

    private final AttemptDriver table;
    private final Background thinking = new Background();
    private final Map<Integer, Bot> bots = new HashMap<>();
    private @Nullable Function<PlayerView, Optional<Action>> watched;
    private @Nullable Action decided;
    private boolean busy;

    Autopilot(AttemptDriver table) {
        this.table = table;
    }

    void watch(Function<PlayerView, Optional<Action>> driver) {
        forget();
        watched = driver;
        held();
    }

    /** Hands the avatar back to the player. */
    void stopWatching() {
        if (watched != null) {
            forget();
        }
    }

    @Override
    public void advanced(Attempt before) {
        held();
    }

    @Override
    public void jumped() {
        forget();
        held();
    }

    @Override
    public void held() {
        if (busy || !table.isLive()) {
            return;
        }
        Action waiting = decided;
        if (waiting != null) {
            decided = null;
            act(waiting);
        } else if (watched != null || table.run().isBotsTurn()) {
            think(watched == null ? bot() : watched);
        }
    }

    private void think(Function<PlayerView, Optional<Action>> driver) {
        PlayerView view = table.view();
        busy = true;
        thinking.replaceAfter(pause(view), () -> driver.apply(view), this::decide, LastResort::report);
    }

    /** A decision that arrives during a pause is kept, because a route must not be asked for the same step twice. */
    private void decide(Optional<Action> action) {
        busy = false;
        decided = action.orElse(null);
        if (action.isPresent()) {
            held();
        } else {
            watched = null;
        }
    }

    private void act(Action action) {
        if (table.view().refusal(action) == null) {
            table.perform(action);
        } else {
            watched = null;
        }
    }

    private int pause(PlayerView view) {
        if (watched == null) {
            return RACE_MILLIS;
        }
        boolean walking = table.run().history().events().stream().anyMatch(Event.Moved.class::isInstance);
        return view.offer() != null || !walking ? SCENE_MILLIS : WATCH_MILLIS;
    }

    private Function<PlayerView, Optional<Action>> bot() {
        Game game = table.run().game();
        BotKind kind =
                Objects.requireNonNull(table.run().racers().get(game.seat()).bot());
        return bots.computeIfAbsent(game.seat(), seat -> kind.racer(game.seed() + seat))::next;
    }

    private void forget() {
        thinking.cancel();
        bots.clear();
        watched = null;
        decided = null;
        busy = false;
    }
}
