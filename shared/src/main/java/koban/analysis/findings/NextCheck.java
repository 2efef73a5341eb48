package koban.analysis.findings;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import koban.map.Settings;
import koban.map.TileMap;

/** The warning about a {@code next} that names no file. */
public final class NextCheck {
    private NextCheck() {}

    /** Looks in the map's own folder. */
    public static List<Finding> of(TileMap map) {
        return of(map, next -> {
            try {
                map.folder().open(next).close();
                return true;
            } catch (IOException missing) {
                return false;
            }
        });
    }

    /** The predicate says whether a path that the map names is a file. */
    public static List<Finding> of(TileMap map, Predicate<String> isBeside) {
        String next = map.settings().next();
        if (next == null || isBeside.test(next)) {
            return List.of();
        }
        return List.of(new Finding(
                FindingCode.NEXT_MISSING,
                Severity.WARNING,
                "The next map, " + next + ", is not there, so the campaign ends here.",
                null,
                new Finding.Fix("Name no next map", old -> old.with(Settings.NEXT, null))));
    }
}
