package koban.stream.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import koban.live.Find;
import koban.live.Standing;
import koban.live.Viewer;
import koban.store.IoMessages;
import koban.store.JsonStore;
import org.jspecify.annotations.Nullable;

/** Every viewer's stats, by id. For one thread at a time. */
final class StatsBook {
    private static final int VERSION = 1;

    private final @Nullable Path file;
    private final Consumer<String> notices;
    private final List<Find> unsaved = new ArrayList<>();
    private Map<String, ViewerStats> viewers = new TreeMap<>();

    record Stored(Map<String, ViewerStats> viewers) {
        Stored {
            viewers = new TreeMap<>(Map.copyOf(viewers));
        }
    }

    private StatsBook(@Nullable Path file, Consumer<String> notices) {
        this.file = file;
        this.notices = notices;
        if (file != null) {
            reload(storeAt(file));
        }
    }

    /** Reads the file, if there is one. Trouble with it, now or later, is told in notices and stops no hunt. */
    static StatsBook open(Path file, Consumer<String> notices) {
        return new StatsBook(file, notices);
    }

    /** A book that is never written, for a playtest. */
    static StatsBook forgetful() {
        return new StatsBook(null, notice -> {});
    }

    /** Returns once the finds are on disk, or a notice has said why not. Practice bots keep nothing. */
    void record(List<Find> finds) {
        List<Find> kept = finds.stream()
                .filter(find -> find.finder().origin() != Viewer.Origin.BOT)
                .toList();
        if (kept.isEmpty()) {
            return;
        }
        kept.forEach(this::add);
        if (file != null) {
            unsaved.addAll(kept);
            save(file, "Koban keeps it while it runs, and tries again at the next find and before it ends.");
        }
    }

    /** The last try for loot that could not be saved when it was found. */
    void saveUnsaved() {
        if (file != null && !unsaved.isEmpty()) {
            save(file, "What was found since the last save is lost.");
        }
    }

    Optional<ViewerStats> of(Viewer viewer) {
        return Optional.ofNullable(viewers.get(viewer.id()));
    }

    boolean knows(String viewerId) {
        return viewers.containsKey(viewerId);
    }

    /** Those of one origin, the most chests first, so that practice never shows among a channel's best. */
    Stream<Standing> best(Viewer.Origin origin) {
        return viewers.entrySet().stream()
                .filter(entry -> origin.owns(entry.getKey()))
                .map(entry -> new Standing(
                        new Viewer(origin, entry.getKey(), entry.getValue().name()),
                        (int) Math.min(entry.getValue().chests(), Integer.MAX_VALUE)))
                .sorted(Comparator.comparingInt(Standing::chests).reversed());
    }

    private void add(Find find) {
        String id = find.finder().id();
        viewers.put(id, viewers.getOrDefault(id, ViewerStats.NONE).with(find));
    }

    private static JsonStore<Stored> storeAt(Path file) {
        return new JsonStore<>(file, Stored.class, VERSION);
    }

    private void reload(JsonStore<Stored> store) {
        store.load().telling(notices).ifPresent(stored -> {
            viewers = stored.viewers();
            unsaved.forEach(this::add);
        });
    }

    /** Other hunts may share the file, so each reads, adds and writes in its turn. */
    private void save(Path target, String consequence) {
        JsonStore<Stored> store = storeAt(target);
        try {
            store.inTurn(() -> {
                reload(store);
                store.save(new Stored(viewers));
                unsaved.clear();
            });
        } catch (IOException e) {
            notices.accept("The viewers' loot could not be saved: " + IoMessages.reason(e) + ". " + consequence);
        }
    }
}
