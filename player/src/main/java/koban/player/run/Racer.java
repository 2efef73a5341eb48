package koban.player.run;

import java.util.Optional;
import java.util.function.Function;
import koban.board.art.Avatar;
import koban.rules.Action;
import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/** Who sits in a seat. */
public record Racer(Avatar avatar, @Nullable String bot) {
    public static Racer person(Avatar avatar) {
        return new Racer(avatar, null);
    }

    public boolean isBot() {
        return bot != null;
    }

    public Function<PlayerView, Optional<Action>> driver(long seed) {
        return view -> view.actions().stream().findFirst();
    }
}
