package koban.fields;

import java.util.function.UnaryOperator;
import koban.geometry.Area;
import koban.geometry.Pos;
import org.jspecify.annotations.Nullable;

/**
 * Where tiles go when they are copied, moved, flipped, rotated or cropped.
 *
 * @param kept the tiles that go anywhere, in their old positions
 * @param stray where a position points once its tile is gone
 */
public record Relocation(Area kept, UnaryOperator<Pos> to, Pos stray) {
    /** Cuts out a frame, whose corner becomes the origin. */
    public static Relocation into(Area frame) {
        return new Relocation(frame, tile -> tile.plus(-frame.x(), -frame.y()), Pos.ORIGIN);
    }

    /** For what stands on a tile: a position that it loses points at that tile itself. */
    public Relocation from(Pos home) {
        return new Relocation(kept, to, of(home));
    }

    public Pos of(Pos tile) {
        return kept.contains(tile) ? to.apply(tile) : stray;
    }

    /** Null where none of the area is kept. */
    public @Nullable Area of(Area area) {
        Area part = area.intersection(kept);
        return part.isEmpty()
                ? null
                : Area.spanning(of(new Pos(part.x(), part.y())), of(new Pos(part.right() - 1, part.bottom() - 1)));
    }
}
