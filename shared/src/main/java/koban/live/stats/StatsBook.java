package koban.live.stats;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import koban.live.Find;
import koban.live.Viewer;
import koban.store.Folders;
import koban.store.IoMessages;
import koban.store.JsonStore;
import org.jspecify.annotations.Nullable;

/** Every viewer's stats, by id. For one thread at a time. */
public final class StatsBook {
    private static final int VERSION = 1;

    private final @Nullable JsonStore<Stored> store;
    private final Consumer<String> notices;
    private final List<Find> unsaved = new ArrayList<>();
    private Map<String, ViewerStats> viewers = new TreeMap<>();

    record Stored(Map<String, ViewerStats> viewers) {
        Stored {
            viewers = new TreeMap<>(Map.copyOf(viewers));
        }
    }

    private StatsBook(@Nullable JsonStore<Stored> store, Consumer<String> notices) {
        this.store = store;
        this.notices = notices;
        reload();
    }

    public static Path usualFile() {
        return Folders.data().resolve("live-stats.json");
    }

    /** Reads the file, if there is one. Trouble with it, now or later, is told in notices and stops no hunt. */
    public static StatsBook open(Path file, Consumer<String> notices) {
        return new StatsBook(new JsonStore<>(file, Stored.class, VERSION), notices);
    }

    /** A book that is never written, for a playtest. */
    public static StatsBook forgetful() {
        return new StatsBook(null, notice -> {});
    }

    /** Returns once the finds are on disk, or a notice has said why not. Practice bots keep nothing. */
    public void record(List<Find> finds) {
        List<Find> kept = finds.stream()
                .filter(find -> find.finder().origin() != Viewer.Origin.BOT)
                .toList();
        if (kept.isEmpty()) {
            return;
        }
        // Another window may have hosted a hunt meanwhile.
        reload();
        kept.forEach(this::add);
        if (store != null) {
            unsaved.addAll(kept);
            save(store);
        }
    }

    public Optional<ViewerStats> of(Viewer viewer) {
        return Optional.ofNullable(viewers.get(viewer.id()));
    }

    /** Those of one origin with the most chests, so that practice never shows among a channel's best. */
    public List<ViewerStats> top(Viewer.Origin origin, int count) {
        return viewers.entrySet().stream()
                .filter(entry -> origin.owns(entry.getKey()))
                .map(Map.Entry::getValue)
                .sorted(Comparator.comparingLong(ViewerStats::chests).reversed())
                .limit(count)
                .toList();
    }

    private void add(Find find) {
        String id = find.finder().id();
        viewers.put(id, viewers.getOrDefault(id, ViewerStats.NONE).with(find));
    }

    private void reload() {
        if (store != null) {
            JsonStore.Loaded<Stored> loaded = store.load();
            loaded.notice().ifPresent(notices);
            loaded.value().ifPresent(stored -> {
                viewers = stored.viewers();
                unsaved.forEach(this::add);
            });
        }
    }

    private void save(JsonStore<Stored> file) {
        try {
            file.save(new Stored(viewers));
            unsaved.clear();
        } catch (IOException e) {
            notices.accept("The viewers' loot could not be saved: " + IoMessages.reason(e)
                    + ". Koban keeps it while it runs, and tries again at the next find.");
        }
    }
}
