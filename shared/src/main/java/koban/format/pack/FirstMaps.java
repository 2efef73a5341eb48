package koban.format.pack;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import koban.format.FileKind;
import koban.format.MapFile;
import koban.format.UnreadableMapException;
import koban.format.text.EncodedText;
import koban.format.text.InputFiles;
import koban.map.TileMap;

/** Finds where a campaign on disk begins, from a map in its middle. */
public final class FirstMaps {
    /** A map is named only from its own folder or one above it. */
    private static final int FOLDERS_SEARCHED = 3;

    private final Set<Path> searched = new TreeSet<>();
    private final Map<Path, Set<Path>> namedBy = new HashMap<>();

    private final Map<Path, TileMap> unsaved;

    private FirstMaps(Map<Path, TileMap> unsaved) {
        this.unsaved = unsaved;
    }

    /**
     * The maps that lead to this one and that none leads to, by name. There is at least one: the map itself where it is
     * the first, and the first by name of maps that form a ring. It reads the saved maps around, so it may be slow.
     */
    public static List<Path> of(Path map) {
        return of(map, Map.of());
    }

    /** With some maps, by their absolute and normal paths, in place of what their files hold. */
    public static List<Path> of(Path map, Map<Path, TileMap> unsaved) {
        FirstMaps search = new FirstMaps(unsaved);
        Set<Path> before = new TreeSet<>();
        Deque<Path> waiting = new ArrayDeque<>(List.of(map.toAbsolutePath().normalize()));
        while (!waiting.isEmpty()) {
            Path file = waiting.remove();
            if (before.add(file)) {
                waiting.addAll(search.naming(file));
            }
        }
        List<Path> firsts =
                before.stream().filter(file -> search.naming(file).isEmpty()).toList();
        return firsts.isEmpty() ? List.of(Collections.min(before)) : firsts;
    }

    private Set<Path> naming(Path file) {
        Path folder = file.getParent();
        for (int up = 0; up < FOLDERS_SEARCHED && folder != null; up++, folder = folder.getParent()) {
            if (searched.add(folder)) {
                mapsIn(folder).forEach(this::note);
            }
        }
        return namedBy.getOrDefault(file, Set.of());
    }

    private void note(Path file) {
        try {
            // Spares the reading of most files that are no part of a campaign.
            TileMap open = unsaved.get(file);
            if (open == null
                    && !EncodedText.decode(InputFiles.read(file)).text().contains("next")) {
                return;
            }
            String next =
                    (open == null ? MapFile.read(file).map() : open).settings().next();
            if (next != null) {
                namedBy.computeIfAbsent(MapChain.fileOf(file, MapChain.beside("", next)), named -> new TreeSet<>())
                        .add(file);
            }
        } catch (IOException | UnreadableMapException noMap) {
            // It leads nowhere.
        }
    }

    private static List<Path> mapsIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> FileKind.of(file).orElse(null) == FileKind.YAML && Files.isRegularFile(file))
                    .toList();
        } catch (IOException | UncheckedIOException closedToUs) {
            return List.of();
        }
    }
}
