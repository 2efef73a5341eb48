package koban.player.library;

import java.io.File;
import java.util.List;
import java.util.Optional;
import koban.player.levels.Origin;
import koban.player.saves.Profile;
import koban.player.saves.Progress;
import koban.player.saves.Shelves;
import koban.rules.Game;

/**
 * What the library shows that has to be read from the disk.
 *
 * @param latest the game played last
 * @param recent the recent files that are still there
 */
public record LibraryContents(Progress progress, Optional<Game> latest, List<Origin> recent, Shelves shelves) {
    /** Not for the event thread. */
    public static LibraryContents read(Profile profile) {
        Progress progress = profile.catchUp();
        return new LibraryContents(
                progress,
                progress.games().stream()
                        .findFirst()
                        .flatMap(profile::resume)
                        .map(game -> game.run().game()),
                profile.preferences().recent().stream()
                        .filter(file -> new File(file).exists())
                        .map(file -> new Origin(Origin.Kind.FILE, file))
                        .toList(),
                profile.shelves());
    }
}
