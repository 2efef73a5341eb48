package koban.player.saves;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import koban.map.TileMap;
import koban.store.IoMessages;
import koban.store.JsonStore;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept for a player. Changes show at once and are written in order on a thread of their own, which the
 * program waits for before it ends. After {@link #load}, for one thread only.
 */
public final class Profile {
    private static final int VERSION = 1;

    private final JsonStore<Preferences> preferencesStore;
    private final JsonStore<Records> recordsStore;
    private final JsonStore<SavedGame> gameStore;
    private final Consumer<String> tell;
    private final ThreadPoolExecutor writer = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            work -> new Thread(work, "koban-saves"),
            new ThreadPoolExecutor.DiscardPolicy());
    /** The newest game that is not yet written. A slow disk skips the ones before it. */
    private final AtomicReference<@Nullable Optional<Unfinished>> unwritten = new AtomicReference<>();

    private Preferences preferences;
    private Records records;
    private Optional<Unfinished> unfinished;

    // These belong to the writer's thread.
    private final Set<String> failing = new HashSet<>();
    private @Nullable TileMap writtenMap;
    private List<String> mapLines = List.of();

    private interface Write {
        void run() throws IOException;
    }

    private Profile(Path settingsFolder, Path dataFolder, Consumer<String> tell) {
        this.tell = tell;
        preferencesStore = new JsonStore<>(settingsFolder.resolve("player.json"), Preferences.class, VERSION);
        recordsStore = new JsonStore<>(dataFolder.resolve("records.json"), Records.class, VERSION);
        gameStore = new JsonStore<>(dataFolder.resolve("saved-game.json"), SavedGame.class, VERSION);
        preferences = told(preferencesStore.load(), tell).orElse(Preferences.DEFAULT);
        records = told(recordsStore.load(), tell).orElse(Records.NONE);
        unfinished = told(gameStore.load(SavedGame::restore), tell);
    }

    /**
     * Reads the files. It never fails.
     *
     * @param tell hears, on any thread, of a file that was set aside or could not be written
     */
    public static Profile load(Path settingsFolder, Path dataFolder, Consumer<String> tell) {
        return new Profile(settingsFolder, dataFolder, tell);
    }

    public Preferences preferences() {
        return preferences;
    }

    public Records records() {
        return records;
    }

    public Optional<Unfinished> unfinished() {
        return unfinished;
    }

    public void changePreferences(UnaryOperator<Preferences> change) {
        Preferences changed = change.apply(preferences);
        preferences = changed;
        writer.execute(() -> attempt("Your settings", () -> preferencesStore.save(changed)));
    }

    /** The change is made to the file as it is now, so that a second window's records survive. */
    public void changeRecords(UnaryOperator<Records> change) {
        Records changed = change.apply(records);
        records = changed;
        String what = "Your records";
        writer.execute(() -> attempt(what, () -> {
            Optional<Records> onDisk = failing.contains(what) ? Optional.empty() : told(recordsStore.load(), tell);
            recordsStore.save(onDisk.map(change).orElse(changed));
        }));
    }

    /** Keeps a game for Continue, or with an empty one forgets the last. */
    public void keep(Optional<Unfinished> game) {
        unfinished = game;
        if (unwritten.getAndSet(game) == null) {
            writer.execute(() -> attempt("Your game", this::writeGame));
        }
    }

    /** Waits until all that was asked for is written. Nothing can be kept after it. */
    public void close() {
        writer.shutdown();
        try {
            writer.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void writeGame() throws IOException {
        Optional<Unfinished> game = Objects.requireNonNull(unwritten.getAndSet(null));
        if (game.isEmpty()) {
            gameStore.delete();
        } else {
            TileMap map = game.get().level().map();
            if (!Objects.equals(map, writtenMap)) {
                mapLines = SavedGame.linesOf(map);
                writtenMap = map;
            }
            gameStore.save(SavedGame.of(game.get(), mapLines));
        }
    }

    /** A full disk is told once, not after every step. */
    private void attempt(String what, Write write) {
        try {
            write.run();
            failing.remove(what);
        } catch (IOException e) {
            if (failing.add(what)) {
                tell.accept(what + " could not be saved: " + IoMessages.reason(e)
                        + ". You can play on, and Koban will keep trying.");
            }
        }
    }

    private static <T> Optional<T> told(JsonStore.Loaded<T> loaded, Consumer<String> tell) {
        loaded.notice().ifPresent(tell);
        return loaded.value();
    }
}
