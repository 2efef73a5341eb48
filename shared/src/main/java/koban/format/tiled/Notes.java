package koban.format.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import koban.format.Problem;
import koban.format.text.Numbers;

/** What could not be carried over. A note that comes up again is counted, not repeated. */
final class Notes {
    private static final int MOST = 50;

    private final Map<String, Problem> first = new LinkedHashMap<>();
    private final Map<String, Integer> times = new HashMap<>();

    void add(Element where, String message) {
        String kept = first.size() < MOST || first.containsKey(message) ? message : "something more was left out";
        first.putIfAbsent(kept, where.problem(kept));
        times.merge(kept, 1, Integer::sum);
    }

    List<Problem> list() {
        List<Problem> notes = new ArrayList<>();
        first.forEach((message, note) -> {
            int count = times.getOrDefault(message, 1);
            String counted = count == 1 ? message : message + " (" + Numbers.grouped(count) + " times)";
            notes.add(new Problem(note.file(), note.line(), note.column(), counted));
        });
        return notes;
    }
}
