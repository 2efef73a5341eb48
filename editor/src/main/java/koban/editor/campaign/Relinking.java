package koban.editor.campaign;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import koban.map.Settings;
import koban.map.TileMap;

/** One change of a campaign's order, with all that undoing it takes. */
record Relinking(Links before, Links after) {
    /** Where the campaign begins, and where each map that the change touches leads; empty for nowhere. */
    record Links(Path first, Map<Path, String> nexts) {
        Map<Path, UnaryOperator<TileMap>> changes() {
            Map<Path, UnaryOperator<TileMap>> changes = new LinkedHashMap<>();
            nexts.forEach((file, next) ->
                    changes.put(file, map -> map.with(Settings.NEXT, next.isEmpty() ? null : next)));
            return changes;
        }
    }
}
