package koban.stream.host;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import koban.live.Find;

/**
 * All that one viewer has found.
 *
 * @param name as of the latest find
 * @param loot how many of each item, by name
 */
record ViewerStats(String name, long chests, Map<String, Long> loot) {
    static final ViewerStats NONE = new ViewerStats("", 0, Map.of());

    ViewerStats {
        loot = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(loot)));
    }

    ViewerStats with(Find find) {
        Map<String, Long> more = new TreeMap<>(loot);
        more.merge(find.loot().item(), (long) find.loot().count(), Long::sum);
        return new ViewerStats(find.finder().name(), chests + 1, more);
    }
}
