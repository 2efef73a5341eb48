package koban.player.run;

import koban.analysis.bots.BotKind;
import koban.board.art.Avatar;
import org.jspecify.annotations.Nullable;

/**
 * Who sits in a seat.
 *
 * @param bot null for a person
 */
public record Racer(Avatar avatar, @Nullable BotKind bot) {
    public static Racer person(Avatar avatar) {
        return new Racer(avatar, null);
    }

    public boolean isBot() {
        return bot != null;
    }
}
