package koban.player.playfield;

import koban.analysis.bots.Way;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/**
 * The tile that a player points at.
 *
 * @param way the cheapest known; null where there is none, or the avatar is already there
 */
public record Preview(Pos target, @Nullable Way way) {}
