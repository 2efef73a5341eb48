package koban.player.attempt;

import koban.analysis.bots.BotKind;
import koban.board.art.AvatarLook;
import org.jspecify.annotations.Nullable;

/**
 * Who sits in a seat.
 *
 * @param bot null for a person
 */
public record Racer(AvatarLook avatar, @Nullable BotKind bot) {
    public static Racer person(AvatarLook avatar) {
        return new Racer(avatar, null);
    }

    public boolean isBot() {
        return bot != null;
    }
}
