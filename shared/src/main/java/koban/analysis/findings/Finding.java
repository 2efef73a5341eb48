package koban.analysis.findings;

import java.util.function.UnaryOperator;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/**
 * One problem of a map.
 *
 * @param at the tile to look at, if there is one
 */
public record Finding(
        FindingCode code,
        Severity severity,
        String message,
        @Nullable Pos at,
        @Nullable Fix fix) {

    /**
     * A mend, named as a button would be. The change expects the map that the finding is about, and may search all of
     * it. Where the map has no room for the mend, it comes back as it was.
     */
    public record Fix(String name, UnaryOperator<TileMap> change) {}

    Finding mendedBy(Fix other) {
        return new Finding(code, severity, message, at, other);
    }
}
