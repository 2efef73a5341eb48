package koban.live.ground;

import java.util.Locale;
import koban.geometry.Pos;

/** The eight points of the compass. North is up. */
public enum Compass {
    EAST(1, 0),
    SOUTH_EAST(1, 1),
    SOUTH(0, 1),
    SOUTH_WEST(-1, 1),
    WEST(-1, 0),
    NORTH_WEST(-1, -1),
    NORTH(0, -1),
    NORTH_EAST(1, -1);

    public final int dx;
    public final int dy;

    Compass(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** The point nearest to the way from one tile to another. */
    public static Compass between(Pos from, Pos to) {
        double eighths = StrictMath.atan2(to.y() - from.y(), to.x() - from.x()) / (Math.PI / 4);
        return values()[Math.floorMod(Math.round(eighths), 8)];
    }

    public boolean isDiagonal() {
        return dx != 0 && dy != 0;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
