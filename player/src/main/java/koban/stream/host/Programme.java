package koban.stream.host;

import java.util.List;
import koban.live.HuntView;
import koban.live.Standing;
import koban.map.TileMap;

/**
 * All that the audience is shown at one moment. It holds no banned viewer's villager or name.
 *
 * @param map with the settings that the hunt is played by
 * @param countdown the seconds until the next hunt starts by itself, or 0 if none will
 * @param applause whether the hunt has only just ended
 * @param best the all-time best, between hunts
 */
public record Programme(TileMap map, HuntView hunt, int countdown, boolean applause, List<Standing> best) {}
