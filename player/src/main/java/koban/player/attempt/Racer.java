package koban.player.attempt;

import koban.analysis.bots.BotKind;
import koban.board.art.AvatarLook;
import org.jspecify.annotations.Nullable;

/**
 * Who sits in a seat.
 *
 * @param bot null for a person
 * @param name as typed, and empty for the avatar's own
 * @param keys what a person steps with when other people race too
 * @param wins races won in this company
 */
public record Racer(AvatarLook avatar, @Nullable BotKind bot, String name, StepKeys keys, int wins) {
    public Racer(AvatarLook avatar, @Nullable BotKind bot) {
        this(avatar, bot, "", StepKeys.ARROWS, 0);
    }

    public static Racer person(AvatarLook avatar) {
        return new Racer(avatar, null);
    }

    public boolean isBot() {
        return bot != null;
    }

    public String title() {
        return isBot() || name.isBlank() ? avatar.title() : name.strip();
    }

    public Racer withAvatar(AvatarLook other) {
        return new Racer(other, bot, name, keys, wins);
    }

    public Racer withName(String other) {
        return new Racer(avatar, bot, other, keys, wins);
    }

    public Racer withKeys(StepKeys other) {
        return new Racer(avatar, bot, name, other, wins);
    }

    public Racer withWins(int count) {
        return new Racer(avatar, bot, name, keys, count);
    }
}
