package koban.player.levels;

import java.util.List;
import java.util.stream.Stream;
import koban.map.Settings;
import koban.map.TileMap;

/**
 * What a card says of a map.
 *
 * @param edition differs once the map or its pictures have changed
 */
public record MapSummary(Origin origin, String name, int danger, int wealth, int edition) {
    private static final int LONGEST_TEXT = 120;

    public static MapSummary of(Level level) {
        TileMap map = level.map();
        Settings settings = map.settings();
        List<Object> stamps = Stream.concat(Stream.of(level.origin().fileName()), map.pictures().stream())
                .map(map.folder()::stamp)
                .toList();
        return new MapSummary(
                level.origin(), brief(settings.name()), settings.danger(), settings.wealth(), stamps.hashCode());
    }

    /** A stranger's map may have a name of any length. */
    static String brief(String text) {
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) : text;
    }
}
