package koban.board.pictures;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import koban.analysis.findings.Finding;
import koban.analysis.findings.FindingCode;
import koban.analysis.findings.Severity;
import koban.geometry.Pos;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The warnings about a map's pictures. */
public final class PictureFindings {
    /** How each message ends. */
    public static final String CONSEQUENCE = " The built-in art shows instead.";

    private PictureFindings() {}

    /** Reads the pictures, so keep it off the event thread. */
    public static List<Finding> of(TileMap map) {
        Map<String, String> failures = PictureSet.of(map).pictures().failures();
        Map<@Nullable String, Pos> firstUse = new HashMap<>();
        if (!failures.isEmpty()) {
            map.features().forEach(placed -> firstUse.putIfAbsent(placed.art().image(), placed.at()));
        }
        return failures.entrySet().stream()
                .map(failure -> new Finding(
                        FindingCode.PICTURE_MISSING,
                        Severity.WARNING,
                        "The picture " + failure.getKey() + " cannot be shown: " + failure.getValue() + "."
                                + CONSEQUENCE,
                        firstUse.get(failure.getKey()),
                        null))
                .toList();
    }
}
