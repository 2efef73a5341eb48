package koban.stream;

import java.util.Optional;
import koban.live.HuntView;
import koban.player.sound.Sound;
import koban.stream.host.Programme;

/** Which sound marks a change in the show. */
final class ShowSounds {
    private static final int COUNTED_ALOUD = 5;

    /** In a greater crowd someone is always joining. */
    private static final int MOST_GREETED = 50;

    private ShowSounds() {}

    /** Only the greatest news is heard. */
    static Optional<Sound> between(Programme earlier, Programme later) {
        HuntView was = earlier.hunt();
        HuntView now = later.hunt();
        if (now.number() != was.number()) {
            return Optional.of(Sound.GONG);
        }
        if (was.running() && !now.running()) {
            return Optional.of(now.finds().isEmpty() ? Sound.DEFEAT : Sound.VICTORY);
        }
        if (now.finds().size() > was.finds().size()) {
            return Optional.of(Sound.PIECE);
        }
        if (now.running() && columns(now) > columns(was)) {
            return Optional.of(Sound.PORTAL);
        }
        if (clues(now) > clues(was)) {
            return Optional.of(Sound.CARD);
        }
        int left = secondsLeft(later);
        if (left > 0 && left <= COUNTED_ALOUD && left < secondsLeft(earlier)) {
            return Optional.of(Sound.WARNING);
        }
        int crowd = now.villagers().size();
        return crowd > was.villagers().size() && crowd <= MOST_GREETED ? Optional.of(Sound.WARMER) : Optional.empty();
    }

    private static int secondsLeft(Programme show) {
        return show.hunt().running() ? show.hunt().secondsLeft() : show.countdown();
    }

    private static long columns(HuntView hunt) {
        return hunt.sought().stream().filter(chest -> chest.column() != null).count();
    }

    private static int clues(HuntView hunt) {
        return hunt.sought().stream().mapToInt(chest -> chest.clues().size()).sum();
    }
}
