package koban.geometry;

import java.util.List;
import java.util.Optional;

/** One of the four ways to step. */
public enum Direction {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0);

    @SuppressWarnings("ImmutableEnumChecker")
    public static final List<Direction> ALL = List.of(values());

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    /** The letter that stands for this step in a route such as {@code RRDL}. */
    public char letter() {
        return name().charAt(0);
    }

    public static Optional<Direction> ofLetter(char letter) {
        for (Direction way : ALL) {
            if (way.letter() == Character.toUpperCase(letter)) {
                return Optional.of(way);
            }
        }
        return Optional.empty();
    }
}
