package koban.player.levels;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import koban.format.Problem;
import koban.format.UnreadableMapException;
import koban.format.pack.MapChain;
import koban.map.Settings;

/** A campaign in the library, as stored: a pack, or loose maps. The title and the author are its first map's. */
public record Shelf(Origin first, String title, String author) {
    /**
     * Its maps in order, as they are now.
     *
     * @param trouble why the list stops short, or is empty
     */
    public record Contents(List<MapSummary> maps, List<Problem> trouble) {}

    public static Shelf beginningWith(Level first) {
        Settings settings = first.map().settings();
        return new Shelf(first.origin(), MapSummary.brief(settings.name()), MapSummary.brief(settings.author()));
    }

    /** The pack, or the first map's file. */
    public String file() {
        return Objects.requireNonNullElse(first.pack(), first.name());
    }

    /** Equal for all editions of a pack. */
    public String key() {
        return first.pack() == null ? first.key() : first.key().split("/", 2)[0];
    }

    /** Not for the event thread. */
    public boolean hasGone() {
        return first.kind() != Origin.Kind.SHIPPED && !new File(file()).exists();
    }

    /** Reads every map, so keep it off the event thread. An interrupt cuts it short. */
    public Contents read() {
        List<MapSummary> maps = new ArrayList<>();
        try {
            Origin start = start();
            MapChain.Break broken = MapChain.follow(start.fileName(), path -> {
                        if (Thread.currentThread().isInterrupted()) {
                            throw new CancellationException();
                        }
                        Level level = start.beside(path).load();
                        maps.add(MapSummary.of(level));
                        return level.map();
                    })
                    .broken();
            return new Contents(maps, broken == null ? List.of() : broken.problems());
        } catch (UnreadableMapException e) {
            return new Contents(maps, e.problems());
        }
    }

    /** A newer edition in the same file may begin with a map at another path. */
    private Origin start() throws UnreadableMapException {
        if (first.pack() == null || hasGone()) {
            return first;
        }
        Origin now = Origin.opening(Path.of(file()));
        return now.sharesPackWith(first) ? now : first;
    }
}
