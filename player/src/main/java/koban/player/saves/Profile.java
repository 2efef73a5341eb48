package koban.player.saves;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import koban.player.attempt.Attempt;
import koban.player.levels.Level;
import koban.player.levels.Origin;
import koban.store.IoMessages;
import koban.store.JsonStore;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept for a player, whose other windows may share the files. Changes return at once and are written in
 * order on a thread of their own, which the program waits for before it ends.
 */
public final class Profile {
    private static final String SETTINGS = "Your settings";
    private static final String SHELVES = "Your shelves";
    private static final String GAME = "Your game";

    private final JsonStore<Preferences> preferencesStore;
    private final JsonStore<Records> recordsStore;
    private final JsonStore<Shelves> shelvesStore;
    private final Consumer<String> tell;
    private final Consumer<String> tellOnce;
    private final ThreadPoolExecutor writer = new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            work -> new Thread(work, "koban-saves"),
            new ThreadPoolExecutor.DiscardPolicy());
    private final AtomicReference<Records> records = new AtomicReference<>(Records.NONE);
    private volatile Preferences preferences;

    // These belong to the writer's thread.
    private final GameFolder games;
    private final Set<String> failing = new HashSet<>();
    private @Nullable Restored lastPlayed;
    private Shelves shelves = Shelves.NONE;

    /** Spares reading a large map again for the game that has just been left. */
    private record Restored(KeptGame kept, Level level, Attempt run) {}

    private Profile(Path settingsFolder, Path dataFolder, Consumer<String> tell) {
        this.tell = tell;
        Set<String> said = new HashSet<>();
        // A file that cannot be set aside is met again at every reading.
        tellOnce = notice -> {
            if (said.add(notice)) {
                tell.accept(notice);
            }
        };
        preferencesStore = Preferences.storeAt(settingsFolder.resolve("player.json"));
        recordsStore = Records.storeAt(dataFolder.resolve("records.json"));
        shelvesStore = new JsonStore<>(dataFolder.resolve("shelves.json"), Shelves.class, 1);
        games = new GameFolder(dataFolder, tellOnce);
        preferences = preferencesStore.load().telling(tellOnce).orElse(Preferences.DEFAULT);
    }

    /**
     * Reads the settings; {@link #catchUp} reads the rest. It never fails.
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
        return Objects.requireNonNull(records.get());
    }

    /** The change is made to the file as it is now, so that what another window has set survives. */
    public void changePreferences(UnaryOperator<Preferences> change) {
        Preferences changed = change.apply(preferences);
        preferences = changed;
        writer.execute(() -> attempt(SETTINGS, () -> {
            Optional<Preferences> onDisk = failing.contains(SETTINGS)
                    ? Optional.empty()
                    : preferencesStore.load().telling(tellOnce);
            preferencesStore.save(onDisk.map(change).orElse(changed));
        }));
    }

    public void changeRecords(UnaryOperator<Records> change) {
        records.updateAndGet(change);
        writer.execute(this::shareRecords);
    }

    /** As any window has left them. Not for the event thread. */
    public Shelves shelves() {
        return inOrder(this::readShelves);
    }

    public void changeShelves(UnaryOperator<Shelves> change) {
        writer.execute(() -> {
            Shelves before = readShelves();
            shelves = change.apply(before);
            if (!shelves.equals(before)) {
                attempt(
                        SHELVES,
                        () -> shelvesStore.inTurn(() -> {
                            shelves = change.apply(readShelves());
                            shelvesStore.save(shelves);
                        }));
            }
        });
    }

    /** Gives maps that have moved what they had before. */
    void recogniseAll(List<Origin> files) {
        catchUp();
        writer.execute(() -> files.forEach(this::recognise));
    }

    /** Has the games of a pack go on in the edition that this map is from. */
    void followPack(Origin map) {
        catchUp();
        writer.execute(() -> games.progress().games().stream()
                .map(KeptGame::origin)
                .filter(old -> old.sharesPackWith(map) && !Objects.equals(old.pack(), map.pack()))
                .forEach(old -> games.move(old, new Origin(old.kind(), old.name(), map.pack()))));
    }

    /** Waits for what is being written, and reads what any window has kept. Not for the event thread. */
    public Progress catchUp() {
        return inOrder(() -> {
            shareRecords();
            games.scan();
            // Records of version 1 came without the contents of their maps.
            Stream.concat(records().files(), games.progress().games().stream().map(KeptGame::origin))
                    .filter(origin -> !records().contents().containsKey(origin.name()))
                    .forEach(this::recognise);
            return written();
        });
    }

    /** Catches up, and gives a map that has moved, and its next, what they had before. Not for the event thread. */
    public Progress arriveAt(Level level) {
        catchUp();
        return inOrder(() -> {
            recognise(level.origin());
            level.next().ifPresent(this::recognise);
            return written();
        });
    }

    /** Empty, after a message, where the game turns out to be damaged. Not for the event thread. */
    public Optional<Unfinished> resume(KeptGame kept) {
        return inOrder(() -> {
            Restored game = lastPlayed;
            try {
                if (game == null || !game.kept.equals(kept)) {
                    Level level = kept.saved.level();
                    game = new Restored(kept, level, kept.saved.runOn(level));
                    lastPlayed = game;
                }
                return Optional.of(new Unfinished(game.level, game.run, new Slot(kept)));
            } catch (IllegalArgumentException damaged) {
                games.setAside(kept);
                return Optional.empty();
            }
        });
    }

    /** A place for a new game. */
    public Slot newSlot() {
        return new Slot(null);
    }

    /** Waits until all that was asked for is written, with a last try for what was not. Nothing is kept after it. */
    public void close() {
        Preferences last = preferences;
        writer.execute(() -> {
            if (failing.contains(SETTINGS)) {
                attempt(SETTINGS, () -> preferencesStore.save(last));
            }
            if (!failing.isEmpty()) {
                written();
            }
        });
        writer.shutdown();
        try {
            writer.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Where one game is kept as it goes on. */
    public final class Slot {
        /** The newest change that is not yet written. A slow disk skips the ones before it. */
        private final AtomicReference<@Nullable Runnable> waiting = new AtomicReference<>();

        private @Nullable KeptGame kept;

        private Slot(@Nullable KeptGame kept) {
            this.kept = kept;
        }

        public void keep(Level level, Attempt run) {
            replace(() -> {
                List<String> map = lastPlayed != null && lastPlayed.level.equals(level)
                        ? lastPlayed.kept.saved.map()
                        : SavedGame.linesOf(level.map());
                games.remove(kept);
                kept = games.add(SavedGame.of(level, run, map, games.now()));
                lastPlayed = new Restored(kept, level, run);
            });
        }

        public void empty() {
            replace(() -> {
                games.remove(kept);
                kept = null;
            });
        }

        private void replace(Runnable change) {
            if (waiting.getAndSet(change) == null) {
                writer.execute(() -> {
                    Objects.requireNonNull(waiting.getAndSet(null)).run();
                    attempt(GAME, games::write);
                });
            }
        }
    }

    private void recognise(Origin file) {
        MapFingerprint.of(file).ifPresent(fingerprint -> {
            for (Origin former : MapFingerprint.formerNames(file, fingerprint, records())) {
                records.updateAndGet(old -> old.inherited(former, file));
                games.move(former, file);
            }
            records.updateAndGet(old -> old.withContent(file, fingerprint));
        });
    }

    private Progress written() {
        shareRecords();
        attempt(GAME, games::write);
        return games.progress();
    }

    /** Joins this window's records with the file's, and writes them where that adds to the file. */
    private void shareRecords() {
        if (!readRecords().equals(records())) {
            attempt(
                    "Your records",
                    () -> recordsStore.inTurn(() -> {
                        readRecords();
                        recordsStore.save(records());
                    }));
        }
    }

    /** What could not be written is kept for as long as the program runs. */
    private Shelves readShelves() {
        if (!failing.contains(SHELVES)) {
            shelves = shelvesStore.load().telling(tellOnce).orElse(Shelves.NONE);
        }
        return shelves;
    }

    private Records readRecords() {
        Records onDisk = recordsStore.load().telling(tellOnce).orElse(Records.NONE);
        records.updateAndGet(onDisk::joined);
        return onDisk;
    }

    private <T> T inOrder(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, writer).join();
    }

    /** A full disk is told once, not after every step. */
    private void attempt(String what, JsonStore.FileWork write) {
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
}
