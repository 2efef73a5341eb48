package koban.player.field;

import java.util.List;
import koban.map.Pos;

/**
 * The tile that a player points at, and the cheapest known way there.
 *
 * @param way from the avatar's tile to the target; empty where no way is known
 */
public record Preview(Pos target, List<Pos> way, long cost) {}
