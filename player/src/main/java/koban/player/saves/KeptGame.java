package koban.player.saves;

import java.nio.file.Path;
import koban.player.levels.Origin;
import koban.rules.GameSnapshot;

/** An unfinished game as a list shows it. {@link Profile#resume} makes it playable, which takes longer. */
public final class KeptGame {
    final Path file;
    final SavedGame saved;

    KeptGame(Path file, SavedGame saved) {
        this.file = file;
        this.saved = saved;
    }

    public Origin origin() {
        return saved.origin();
    }

    public String title() {
        return saved.title();
    }

    public PlayMode mode() {
        return PlayMode.of(racers(), saved.practice());
    }

    public int racers() {
        return saved.racers().size();
    }

    /** The racer whose turn it is. */
    public GameSnapshot.Seat mover() {
        return saved.state().seats().get(saved.state().seat());
    }
}
