package koban.editor.sharing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import koban.format.MapFile;
import koban.format.pack.FirstMaps;
import koban.format.pack.MapChain;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * The maps that a pack would hold if it began at one of them.
 *
 * @param broken the path of the missing or unreadable map at which it stops
 */
record Itinerary(List<Stop> stops, @Nullable String broken) {
    record Stop(Path file, String name) {}

    /**
     * From each map that a campaign with this one in it begins with, and last from this one. Not for the event thread.
     *
     * @param unsaved by their absolute and normal paths
     */
    static List<Itinerary> through(Path map, Map<Path, TileMap> unsaved) {
        return Stream.concat(FirstMaps.of(map, unsaved).stream(), Stream.of(map))
                .distinct()
                .map(first -> from(first, unsaved))
                .filter(itinerary -> !itinerary.stops.isEmpty())
                .toList();
    }

    Stop first() {
        return stops.get(0);
    }

    boolean visits(@Nullable Path file) {
        return file != null && stops.stream().anyMatch(stop -> stop.file.equals(file.normalize()));
    }

    private static Itinerary from(Path first, Map<Path, TileMap> unsaved) {
        List<Stop> stops = new ArrayList<>();
        MapChain.Break broken = MapChain.follow(String.valueOf(first.getFileName()), path -> {
                    Path file = MapChain.fileOf(first, path);
                    TileMap open = unsaved.get(file);
                    TileMap map = open == null ? MapFile.read(file).map() : open;
                    stops.add(new Stop(file, map.settings().name()));
                    return map;
                })
                .broken();
        return new Itinerary(stops, broken == null ? null : broken.path());
    }
}
