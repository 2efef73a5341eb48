package koban.analysis.bots;

import java.util.Optional;
import koban.rules.PlayerView;
import koban.rules.action.Action;

/** Plays one seat of one game, which it may join at any point. For one thread at a time. */
public interface Bot {
    /** An action that the rules allow; empty once the game is over or the bot has nothing left to try. */
    Optional<Action> next(PlayerView view);
}
