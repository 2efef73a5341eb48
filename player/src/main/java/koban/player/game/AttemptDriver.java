package koban.player.game;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import koban.geometry.Pos;
import koban.player.attempt.Attempt;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import org.jspecify.annotations.Nullable;

/** The one door through which a run changes, whoever asks: keys, mouse, bots or the clock. */
final class AttemptDriver {
    private final List<Listener> listeners = new ArrayList<>();
    private Attempt run;
    private @Nullable Pos burial;
    private boolean paused;
    private boolean inView;

    interface Listener {
        /** The run is one action on. */
        void advanced(Attempt before);

        /** The run has changed in some other way: an undo or a restart. */
        void jumped();

        /** The game is as it was, but a tile was marked or a hint asked for. */
        default void marked() {}

        /** Play has stopped or goes on. */
        default void held() {}
    }

    AttemptDriver(Attempt run) {
        this.run = run;
    }

    void listen(Listener listener) {
        listeners.add(listener);
    }

    Attempt run() {
        return run;
    }

    /** The view of whoever's turn it is. */
    PlayerView view() {
        return run.game().view();
    }

    /** A refused action changes nothing, and nobody hears of it. */
    void perform(Action action) {
        if (view().refusal(action) == null) {
            Attempt before = run;
            run = run.then(action);
            listeners.forEach(listener -> listener.advanced(before));
        }
    }

    void jumpTo(Attempt other) {
        run = other;
        listeners.forEach(Listener::jumped);
    }

    void restart(long seed) {
        jumpTo(burial == null ? run.restarted(seed) : run.restarted(seed, burial));
    }

    /** Among mounds it takes a new seed, since the old one would bury the treasure where it is now known to lie. */
    void again() {
        boolean anew = burial == null && view().hasMounds();
        restart(
                anew
                        ? ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE)
                        : run.game().seed());
    }

    void bury(@Nullable Pos mound) {
        burial = mound;
        restart(run.game().seed());
    }

    void switchMark(Pos tile) {
        run = run.withMarkSwitched(tile);
        listeners.forEach(Listener::marked);
    }

    void noteHintAsked() {
        run = run.withHintAsked();
        listeners.forEach(Listener::marked);
    }

    void setPaused(boolean value) {
        paused = value;
        listeners.forEach(Listener::held);
    }

    void setInView(boolean value) {
        inView = value;
        listeners.forEach(Listener::held);
    }

    /** Whether clock, bots and walks may go on. */
    boolean isLive() {
        return inView && !paused && !run.game().isOver();
    }
}
