package koban.player.saves;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import koban.player.levels.Origin;
import koban.store.IoMessages;
import org.jspecify.annotations.Nullable;

/**
 * The unfinished games, one to a file. A file never changes: a step writes a new one and then deletes the last. So two
 * windows need no lock, and where both go on from one game, both games stay. For one thread.
 */
final class GameFolder {
    static final int MOST_GAMES = 50;
    private static final long MOST_BYTES = 64L << 20;

    private final Path folder;
    private final Path onlyGameOfVersion1;
    private final Consumer<String> tell;
    private final Map<Path, KeptGame> games = new HashMap<>();
    private final Set<Path> unwritten = new HashSet<>();
    private final Set<Path> outdated = new HashSet<>();

    GameFolder(Path dataFolder, Consumer<String> tell) {
        folder = dataFolder.resolve("saved-games");
        onlyGameOfVersion1 = dataFolder.resolve("saved-game.json");
        this.tell = tell;
    }

    Progress progress() {
        return new Progress(games.values().stream()
                .sorted(Comparator.comparingLong((KeptGame game) -> -game.saved.played()))
                .toList());
    }

    /** Later than every game, even where the clock has been set back. */
    long now() {
        long latest = games.values().stream()
                .mapToLong(game -> game.saved.played())
                .max()
                .orElse(0);
        return Math.max(System.currentTimeMillis(), latest + 1);
    }

    KeptGame add(SavedGame saved) {
        KeptGame game = new KeptGame(folder.resolve(UUID.randomUUID() + ".json"), saved);
        games.put(game.file, game);
        unwritten.add(game.file);
        return game;
    }

    void remove(@Nullable KeptGame game) {
        if (game != null) {
            games.remove(game.file);
            if (!unwritten.remove(game.file)) {
                outdated.add(game.file);
            }
        }
    }

    void move(Origin former, Origin now) {
        for (KeptGame game : List.copyOf(games.values())) {
            if (game.origin().equals(former)) {
                remove(game);
                add(game.saved.at(now));
            }
        }
    }

    /** Sets aside a game that turned out to be damaged. */
    void setAside(KeptGame game) {
        games.remove(game.file);
        readChecked(game.file);
    }

    /** Follows what other windows have written and deleted, and drops the oldest games past the bounds. */
    void scan() {
        if (!outdated.contains(onlyGameOfVersion1)) {
            readChecked(onlyGameOfVersion1).ifPresent(saved -> {
                add(saved);
                outdated.add(onlyGameOfVersion1);
            });
        }
        Set<Path> found = new HashSet<>(unwritten);
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.json")) {
                files.forEach(found::add);
            } catch (IOException e) {
                tell.accept(folder + " could not be read: " + IoMessages.reason(e) + ".");
            }
        }
        found.removeAll(outdated);
        games.keySet().retainAll(found);
        found.removeAll(games.keySet());
        for (Path file : found) {
            SavedGame.storeAt(file).load().telling(tell).ifPresent(saved -> games.put(file, new KeptGame(file, saved)));
        }
        List<KeptGame> others = progress().withoutCard();
        long bytes = 0;
        // The latest stays whatever its size.
        for (int place = 1; place < others.size(); place++) {
            bytes += others.get(place).file.toFile().length();
            if (place >= MOST_GAMES || bytes > MOST_BYTES) {
                remove(others.get(place));
            }
        }
    }

    /** Deletes nothing until all that replaces it is on the disk. What fails is tried again by the next call. */
    void write() throws IOException {
        for (KeptGame game : games.values()) {
            if (unwritten.contains(game.file)) {
                SavedGame.storeAt(game.file).save(game.saved);
                unwritten.remove(game.file);
            }
        }
        for (Path file : outdated) {
            Files.deleteIfExists(file);
        }
        outdated.clear();
    }

    private Optional<SavedGame> readChecked(Path file) {
        return SavedGame.storeAt(file).load(SavedGame::checked).telling(tell);
    }
}
