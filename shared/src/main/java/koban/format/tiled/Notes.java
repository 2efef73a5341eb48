package koban.format.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.format.Imported;
import koban.format.Problem;
import koban.format.text.Numbers;
import koban.map.TileMap;

/** What could not be carried over, with what changes play first. A note that comes up again is counted, not repeated. */
final class Notes {
    private static final int MOST = 50;

    private final Map<String, Problem> ofPlay = new LinkedHashMap<>();
    private final Map<String, Problem> asides = new LinkedHashMap<>();
    private final Map<String, Integer> times = new HashMap<>();

    Notes copy() {
        Notes copy = new Notes();
        copy.ofPlay.putAll(ofPlay);
        copy.asides.putAll(asides);
        copy.times.putAll(times);
        return copy;
    }

    /** Something that changes how the map plays. */
    void add(Element where, String message) {
        keep(ofPlay, where, message, "something more that changes play was left out");
    }

    /** Something that means nothing to Koban's rules. */
    void aside(Element where, String message) {
        keep(asides, where, message, "something more was left out");
    }

    private void keep(Map<String, Problem> notes, Element where, String message, String tooMany) {
        String kept = notes.size() < MOST || notes.containsKey(message) ? message : tooMany;
        notes.putIfAbsent(kept, where.problem(kept));
        times.merge(kept, 1, Integer::sum);
    }

    Imported on(TileMap map) {
        return new Imported(map, counted(ofPlay), counted(asides));
    }

    private List<Problem> counted(Map<String, Problem> kept) {
        List<Problem> notes = new ArrayList<>(kept.values());
        notes.replaceAll(note -> {
            int count = times.getOrDefault(note.message(), 1);
            String counted = note.message() + (count == 1 ? "" : " (" + Numbers.grouped(count) + " times)");
            return new Problem(note.file(), note.line(), note.column(), counted);
        });
        return notes;
    }
}
