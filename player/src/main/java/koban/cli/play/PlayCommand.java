package koban.cli.play;

import java.nio.file.Path;
import java.util.List;
import koban.cli.Display;
import koban.cli.InputException;
import koban.cli.Subcommand;
import koban.format.UnreadableMapException;
import koban.map.TileMap;
import koban.player.PlayerStart;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Opens the player.")
final class PlayCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "MAP",
            description = "The map or pack to play. Without one, the library opens.")
    private @Nullable Path path;

    @Option(names = "--seed", paramLabel = "N", description = "Decides every roll on MAP. Random by default.")
    private @Nullable Long seed;

    @Option(names = "--in-window", description = "If MAP cannot be played, opens the library and says why there.")
    private boolean inWindow;

    @Override
    protected int run() throws InputException, UnreadableMapException {
        if (path == null && seed != null) {
            throw wrongCall("--seed needs a MAP to play.");
        }
        Level level = null;
        List<String> notices = List.of();
        try {
            level = path == null ? null : read(path);
        } catch (InputException | UnreadableMapException unplayable) {
            if (!inWindow || !Display.isThere()) {
                throw unplayable;
            }
            notices = List.of(String.valueOf(unplayable.getMessage()));
        }
        requireDisplay();
        PlayerStart.open(level, notices);
        return DONE;
    }

    private Level read(Path file) throws InputException, UnreadableMapException {
        TileMap map = readPlayableMap(file);
        return new Level(Origin.opening(file), map, seed);
    }
}
