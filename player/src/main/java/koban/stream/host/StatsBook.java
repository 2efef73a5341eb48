package koban.stream.host;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import koban.live.Find;
import koban.live.Viewer;
import koban.store.IoMessages;
import koban.store.JsonStore;
import org.jspecify.annotations.Nullable;

/** Every viewer's stats, by id. For one thread at a time. */
final class StatsBook {
    private static final int VERSION = 1;

    /** A file's lock keeps other programs out, but not this one's other windows. */
    private static final Object WRITING = new Object();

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

    /** Those of one origin with the most chests, so that practice never shows among a channel's best. */
    List<ViewerStats> top(Viewer.Origin origin, int count) {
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

    private static JsonStore<Stored> storeAt(Path file) {
        return new JsonStore<>(file, Stored.class, VERSION);
    }

    private void reload(JsonStore<Stored> store) {
        JsonStore.Loaded<Stored> loaded = store.load();
        loaded.notice().ifPresent(notices);
        loaded.value().ifPresent(stored -> {
            viewers = stored.viewers();
            unsaved.forEach(this::add);
        });
    }

    /** Other hunts may share the file, so each reads, adds and writes in its turn. */
    private void save(Path target, String consequence) {
        JsonStore<Stored> store = storeAt(target);
        synchronized (WRITING) {
            try (FileChannel turn = openLockOf(target)) {
                awaitLock(turn);
                reload(store);
                store.save(new Stored(viewers));
                unsaved.clear();
            } catch (IOException e) {
                notices.accept("The viewers' loot could not be saved: " + IoMessages.reason(e) + ". " + consequence);
            }
        }
    }

    /** A file of its own, because each save replaces the stats' file. */
    private static FileChannel openLockOf(Path target) throws IOException {
        Path lock = target.toAbsolutePath().resolveSibling(target.getFileName() + ".lock");
        Path folder = lock.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private static void awaitLock(FileChannel turn) {
        try {
            turn.lock();
        } catch (IOException ignored) {
            // Some network disks have no locks, which is no reason not to save.
        }
    }
}
