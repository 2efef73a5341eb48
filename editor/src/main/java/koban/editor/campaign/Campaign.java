package koban.editor.campaign;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import koban.format.MapFile;
import koban.format.Problem;
import koban.format.pack.FirstMaps;
import koban.format.pack.MapChain;
import koban.map.TileMap;
import koban.store.MapFolder;
import org.jspecify.annotations.Nullable;

/**
 * The maps that {@code next} leads through. Reading one is slow; {@code open} gives the maps of the editor's tabs, which
 * stand in for their files.
 *
 * @param tail where the last map leads: back into the campaign, or to a file that is missing or unreadable
 * @param broken why the tail cannot be read
 */
record Campaign(List<Stop> stops, @Nullable Path tail, List<Problem> broken) {
    static final Campaign NONE = new Campaign(List.of(), null, List.of());

    /** The longest campaign that an open map is part of. */
    static Campaign around(Path file, Map<Path, TileMap> open) {
        // An unsaved next may lead here too.
        Stream<Path> leading =
                open.keySet().stream().filter(other -> from(other, open).files().contains(file));
        return leading.flatMap(member -> Stream.concat(FirstMaps.of(member).stream(), Stream.of(member)))
                .distinct()
                .sorted()
                .map(first -> from(first, open))
                .filter(campaign -> campaign.files().contains(file))
                .max(Comparator.comparingInt(campaign -> campaign.stops.size()))
                .orElseGet(() -> from(file, open));
    }

    static Campaign from(Path first, Map<Path, TileMap> open) {
        List<Stop> stops = new ArrayList<>();
        List<Path> asked = new ArrayList<>();
        MapChain chain = MapChain.follow(String.valueOf(first.getFileName()), path -> {
            Path file = MapChain.fileOf(first, path);
            asked.add(file);
            TileMap map = open.get(file);
            stops.add(new Stop(file, map == null ? MapFile.read(file).map() : map));
            return stops.get(stops.size() - 1).map();
        });
        if (chain.broken() != null) {
            Path tail = asked.size() > stops.size() ? asked.get(stops.size()) : null;
            return new Campaign(stops, tail, chain.broken().problems());
        }
        Stop last = stops.get(stops.size() - 1);
        return new Campaign(
                stops,
                last.next().isEmpty() ? null : last.file().resolveSibling(MapFolder.plain(last.next())),
                List.of());
    }

    List<Path> files() {
        return stops.stream().map(Stop::file).toList();
    }

    Stop last() {
        return stops.get(stops.size() - 1);
    }

    Relinking moving(int from, int to) {
        List<Stop> order = new ArrayList<>(stops);
        order.add(to, order.remove(from));
        return relinking(order, tail);
    }

    Relinking removing(int index) {
        List<Stop> order = new ArrayList<>(stops);
        Stop gone = order.remove(index);
        return relinking(order, gone.file().equals(tail) ? null : tail);
    }

    /** Puts at the end those maps of another campaign that are not in this one. */
    Relinking adding(Campaign more) {
        List<Stop> order = new ArrayList<>(stops);
        more.stops.stream().filter(stop -> !files().contains(stop.file())).forEach(order::add);
        Path end = tail == null && !more.broken.isEmpty() ? more.tail : tail;
        return relinking(order, end);
    }

    Relinking ending() {
        return relinking(stops, null);
    }

    private Relinking relinking(List<Stop> order, @Nullable Path end) {
        Map<Stop, String> nexts = new LinkedHashMap<>();
        // A map that is taken out must not go on leading into the campaign, as a second first map.
        stops.forEach(stop -> nexts.put(stop, ""));
        for (int i = 0; i < order.size(); i++) {
            Path target = i + 1 < order.size() ? order.get(i + 1).file() : end;
            nexts.put(order.get(i), target == null ? "" : order.get(i).wayTo(target));
        }
        Map<Path, String> before = new LinkedHashMap<>();
        Map<Path, String> after = new LinkedHashMap<>();
        nexts.forEach((stop, next) -> {
            if (!MapFolder.plain(stop.next()).equals(next)) {
                before.put(stop.file(), stop.next());
                after.put(stop.file(), next);
            }
        });
        return new Relinking(
                new Relinking.Links(stops.get(0).file(), before),
                new Relinking.Links(order.get(0).file(), after));
    }
}
