package koban.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How many chests a viewer has found in a hunt. */
public record Standing(Viewer viewer, int chests) {
    /** The most chests first; among equals, whoever got there first. */
    static List<Standing> of(List<Find> finds) {
        Map<String, Standing> byViewer = new LinkedHashMap<>();
        for (Find find : finds) {
            Standing before = byViewer.remove(find.finder().id());
            byViewer.put(find.finder().id(), new Standing(find.finder(), before == null ? 1 : before.chests + 1));
        }
        List<Standing> standings = new ArrayList<>(byViewer.values());
        standings.sort(Comparator.comparingInt(Standing::chests).reversed());
        return List.copyOf(standings);
    }
}
